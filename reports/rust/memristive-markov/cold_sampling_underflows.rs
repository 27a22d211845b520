#[test]
fn test_cold_sampling_underflows_1() {
    use memristive_markov::sampler::SamplingStrategy;

    let why = "At a very low temperature, sampling returns the last state or panics (how often \
        each of two states comes up in 1,000 draws)";
    let draws: usize = 1000;
    let seed: usize = 42;
    let t: f64 = 0.0001;
    let distribution: Vec<(usize, f64)> = vec![(0, 0.9), (1, 0.1)];
    let strategy: SamplingStrategy = SamplingStrategy::Temperature { t: t };
    let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(seed as u64);
    let mut counts = vec![0_usize; distribution.len()];
    for _ in 0..draws {
        let drawn = strategy.sample(&distribution, &mut rng);
        if let Some(place) = distribution.iter().position(|pair| Some(pair.0) == drawn) {
            counts[place] += 1;
        }
    }
    let answer = counts;
    let value = answer;
    assert_eq!(value, [1000, 0], "{why}");
}

#[test]
fn test_cold_sampling_underflows_2() {
    use memristive_markov::sampler::SamplingStrategy;

    let why = "At a very low temperature, sampling returns the last state or panics (how often \
        each state comes up at a temperature of 0)";
    let draws: usize = 1000;
    let seed: usize = 42;
    let t: f64 = 0.0;
    let distribution: Vec<(usize, f64)> = vec![(0, 0.9), (1, 0.1)];
    let strategy: SamplingStrategy = SamplingStrategy::Temperature { t: t };
    let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(seed as u64);
    let mut counts = vec![0_usize; distribution.len()];
    for _ in 0..draws {
        let drawn = strategy.sample(&distribution, &mut rng);
        if let Some(place) = distribution.iter().position(|pair| Some(pair.0) == drawn) {
            counts[place] += 1;
        }
    }
    let answer = counts;
    let value = answer;
    assert_eq!(value, [1000, 0], "{why}");
}

#[test]
fn test_cold_sampling_underflows_3() {
    use memristive_markov::sampler::SamplingStrategy;

    let why = "At a very low temperature, sampling returns the last state or panics (how often \
        each state comes up in 1,000 draws with `TemperatureTopK`)";
    let draws: usize = 1000;
    let seed: usize = 42;
    let t: f64 = 0.001;
    let k: usize = 2;
    let distribution: Vec<(usize, f64)> = vec![(0, 0.35), (1, 0.4), (2, 0.25)];
    let strategy: SamplingStrategy = SamplingStrategy::TemperatureTopK { t: t, k: k };
    let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(seed as u64);
    let mut counts = vec![0_usize; distribution.len()];
    for _ in 0..draws {
        let drawn = strategy.sample(&distribution, &mut rng);
        if let Some(place) = distribution.iter().position(|pair| Some(pair.0) == drawn) {
            counts[place] += 1;
        }
    }
    let answer = counts;
    let value = answer;
    assert_eq!(value, [0, 1000, 0], "{why}");
}

#[test]
fn test_cold_sampling_underflows_control_1() {
    use memristive_markov::sampler::SamplingStrategy;

    let why = "This was right before the fix (a temperature of 0.5, which gives the first \
        state a chance of 9/13)";
    let draws: usize = 1000;
    let seed: usize = 42;
    let t: f64 = 0.5;
    let distribution: Vec<(usize, f64)> = vec![(0, 0.6), (1, 0.4)];
    let strategy: SamplingStrategy = SamplingStrategy::Temperature { t: t };
    let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(seed as u64);
    let mut counts = vec![0_usize; distribution.len()];
    for _ in 0..draws {
        let drawn = strategy.sample(&distribution, &mut rng);
        if let Some(place) = distribution.iter().position(|pair| Some(pair.0) == drawn) {
            counts[place] += 1;
        }
    }
    let answer = counts;
    let got = answer[0];
    let got = got as f64;
    assert!((620.0..=765.0).contains(&got), "{why}: got {got:?}, expected 620.0..=765.0");
}
