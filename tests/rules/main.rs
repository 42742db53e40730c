//! The rules, through their public face. 1985's numbers are written out; ours come from `tables`.

mod chaos;
mod scene;

mod seneschal {
    mod building;
    mod claiming;
    mod orders;
    mod pieces;
    mod sight;
}

mod marshall {
    pub mod battle;
    mod chase;
    mod fire;
    mod movement;
    mod wizard;
}

mod chamberlain {
    mod alliance;
    mod economy;
    mod homage;
    mod ledger;
    mod standing;
}

mod figures {
    mod guide;
    mod informer;
    mod stratagem;
}

/// Whole games and whole worlds.
mod whole {
    mod archive;
    mod page;
    mod properties;
    mod world;
}
