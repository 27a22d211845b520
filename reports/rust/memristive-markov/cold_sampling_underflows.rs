#[test]
fn test_cold_sampling_underflows_1() {
    use memristive_markov::sampler::SamplingStrategy;
    use rand::{rngs::StdRng, SeedableRng};

    let why = "At a very low temperature, sampling returns the last state or panics (how often \
        each of two states comes up in 1,000 draws)";
    let distribution: Vec<(usize, f64)> = vec![(0, 0.9), (1, 0.1)];
    let strategy = SamplingStrategy::Temperature { t: 0.0001 };
    let mut rng = StdRng::seed_from_u64(42);
    let mut answer = vec![0_usize; distribution.len()];
    for _ in 0..1000 {
        let drawn = strategy.sample(&distribution, &mut rng);
        if let Some(place) = distribution.iter().position(|entry| Some(entry.0) == drawn) {
            answer[place] += 1;
        }
    }
    let value = answer;
    assert_eq!(value, [1000, 0], "{why}");
}

#[test]
fn test_cold_sampling_underflows_2() {
    use memristive_markov::sampler::SamplingStrategy;
    use rand::{rngs::StdRng, SeedableRng};

    let why = "At a very low temperature, sampling returns the last state or panics (how often \
        each state comes up at a temperature of 0)";
    let distribution: Vec<(usize, f64)> = vec![(0, 0.9), (1, 0.1)];
    let strategy = SamplingStrategy::Temperature { t: 0.0 };
    let mut rng = StdRng::seed_from_u64(42);
    let mut answer = vec![0_usize; distribution.len()];
    for _ in 0..1000 {
        let drawn = strategy.sample(&distribution, &mut rng);
        if let Some(place) = distribution.iter().position(|entry| Some(entry.0) == drawn) {
            answer[place] += 1;
        }
    }
    let value = answer;
    assert_eq!(value, [1000, 0], "{why}");
}

#[test]
fn test_cold_sampling_underflows_3() {
    use memristive_markov::sampler::SamplingStrategy;
    use rand::{rngs::StdRng, SeedableRng};

    let why = "At a very low temperature, sampling returns the last state or panics (how often \
        each state comes up in 1,000 draws with `TemperatureTopK`)";
    let distribution: Vec<(usize, f64)> = vec![(0, 0.35), (1, 0.4), (2, 0.25)];
    let strategy = SamplingStrategy::TemperatureTopK { t: 0.001, k: 2 };
    let mut rng = StdRng::seed_from_u64(42);
    let mut answer = vec![0_usize; distribution.len()];
    for _ in 0..1000 {
        let drawn = strategy.sample(&distribution, &mut rng);
        if let Some(place) = distribution.iter().position(|entry| Some(entry.0) == drawn) {
            answer[place] += 1;
        }
    }
    let value = answer;
    assert_eq!(value, [0, 1000, 0], "{why}");
}

#[test]
fn test_cold_sampling_underflows_control_1() {
    use memristive_markov::sampler::SamplingStrategy;
    use rand::{rngs::StdRng, SeedableRng};

    let why = "This was right before the fix (a temperature of 0.5, which gives the first \
        state a chance of 9/13)";
    let distribution: Vec<(usize, f64)> = vec![(0, 0.6), (1, 0.4)];
    let strategy = SamplingStrategy::Temperature { t: 0.5 };
    let mut rng = StdRng::seed_from_u64(42);
    let mut answer = vec![0_usize; distribution.len()];
    for _ in 0..1000 {
        let drawn = strategy.sample(&distribution, &mut rng);
        if let Some(place) = distribution.iter().position(|entry| Some(entry.0) == drawn) {
            answer[place] += 1;
        }
    }
    let got = answer[0];
    let got = got as f64;
    assert!((620.0..=765.0).contains(&got), "{why}: got {got:?}, expected 620.0..=765.0");
}
