use proptest::{collection::vec, prelude::*};
use snl_core::arbitrary::seeded;
use snl_odds::*;

fn shown(chances: &[f64], decimals: u8) -> String {
    shares_to(chances, decimals).iter().map(Share::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn only_what_is_certain_looks_certain() {
    assert_eq!(shown(&[1.0, 0.0], 0), "100% 0%");
    assert_eq!(shown(&[1.0, 1e-30, 0.0], 0), ">99% <1% 0%");
    assert_eq!(shown(&[0.999_99, 0.000_01], 2), ">99.99% <0.01%");
    assert_eq!(shown(&[0.507_912, 0.492_088], 2), "50.79% 49.21%");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn shares_add_up_and_stay_near(weights in vec(1..1000_u32, 1..=8)) {
        let total = f64::from(weights.iter().sum::<u32>());
        let chances: Vec<f64> = weights.iter().map(|&weight| f64::from(weight) / total).collect();
        let percents: Vec<f64> = shares(&chances).into_iter().map(Share::percent).collect();
        prop_assert_eq!(percents.iter().sum::<f64>(), 100.0);
        prop_assert!(percents.iter().zip(chances).all(|(it, chance)| (it - 100.0 * chance).abs() < 1.0));
    }
}
