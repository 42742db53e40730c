//! Why a computer lord offers, refuses, breaks or yields. The screen has the words.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    // For an offer.
    /// A third lord is stronger than either.
    CommonFoe,
    /// Their lands lie apart, and trade would profit both.
    Trade,
    /// He has had enough of the other's attacks.
    Peace,
    /// The other was a generous ally before.
    OldFriend,

    // For a refusal or a break.
    /// The other is too near victory.
    NearVictory,
    /// The other once broke an alliance with him.
    Betrayed,
    /// The other sent too little in trade.
    Miserly,
    /// The other has attacked him too often.
    Bloodshed,
    /// He has all the allies that he wants.
    FriendsEnough,
    /// The alliance would leave one lord as everybody's target.
    NoRing,
    /// He means to take the other's land.
    WantsLand,
    /// The other is so strong that an alliance would only help him to win.
    TooStrong,
    /// He has no rival strong enough to need help against.
    NoNeed,

    // For yielding.
    /// His fief is all but gone.
    Landless,
    /// He has no army, and cannot pay for one.
    Penniless,
}

impl Reason {
    pub const ALL: [Reason; 15] = [
        Reason::CommonFoe,
        Reason::Trade,
        Reason::Peace,
        Reason::OldFriend,
        Reason::NearVictory,
        Reason::Betrayed,
        Reason::Miserly,
        Reason::Bloodshed,
        Reason::FriendsEnough,
        Reason::NoRing,
        Reason::WantsLand,
        Reason::TooStrong,
        Reason::NoNeed,
        Reason::Landless,
        Reason::Penniless,
    ];
}
