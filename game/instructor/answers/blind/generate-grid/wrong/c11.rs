use rand::RngExt;

fn une_ligne(n: usize, rng: &mut impl rand::Rng) -> Vec<bool> {
    let mut l = vec![false; n];
    for k in 0..n {
        l[k] = rng.random_bool(1/2);
    }
    l
}

pub fn generate_grid(width: usize, height: usize, rng: &mut impl rand::Rng) -> Vec<Vec<bool>> {
    let mut g = Vec::new();
    for _ in 0..height {
        g.push(une_ligne(width, rng));
    }
    g
}

// Leave this as it is: it shows your pseudocode in `cargo doc`.
#[cfg(doc)]
#[doc = concat!("```text\n", include_str!("../pseudocode.txt"), "\n```")]
pub mod pseudocode {}
