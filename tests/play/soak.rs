//! The quick version of the soak run's random keys.

use fire_and_sword::host::monkey;

#[test]
fn random_keys_break_nothing() {
    for seed in 0..24 {
        let typed = monkey(seed, 2000).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
        assert!(typed > 1000);
    }
}
