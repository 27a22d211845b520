#[test]
fn test_tensor_miscounts_long_context_1() {
    use memristive_markov::tensor::MarkovTensor;

    let why = "`MarkovTensor::observe` counts the wrong suffixes of a context longer than its \
        order (the count of the context (2), after observing that 3 followed 0, 1, 2)";
    let observations: Vec<(Vec<usize>, usize)> = vec![(vec![0, 1, 2], 3)];
    let merged: Vec<(Vec<usize>, usize)> = vec![];
    let context = [2];
    let mut tensor = MarkovTensor::new(2);
    for (before, next) in observations {
        tensor.observe(&before, next);
    }
    let mut other = MarkovTensor::new(2);
    for (before, next) in merged {
        other.observe(&before, next);
    }
    tensor.merge(&other);
    let mut prediction = tensor.predict(&context);
    prediction.sort_by_key(|entry| entry.0);
    let (states, probabilities): (Vec<usize>, Vec<f64>) = prediction.into_iter().unzip();
    let answer = (states, probabilities, tensor.context_count(&context), tensor.state_count(), tensor.sparsity());
    let context_count = answer.2;
    assert_eq!(context_count, 1.0, "{why}");
}

#[test]
fn test_tensor_miscounts_long_context_2() {
    use memristive_markov::tensor::MarkovTensor;

    let why = "`MarkovTensor::observe` counts the wrong suffixes of a context longer than its \
        order (the states that a tensor of order 1 predicts after 1, once 2 has followed \
        0, 1)";
    let observations: Vec<(Vec<usize>, usize)> = vec![(vec![0, 1], 2)];
    let merged: Vec<(Vec<usize>, usize)> = vec![];
    let context = [1];
    let mut tensor = MarkovTensor::new(1);
    for (before, next) in observations {
        tensor.observe(&before, next);
    }
    let mut other = MarkovTensor::new(1);
    for (before, next) in merged {
        other.observe(&before, next);
    }
    tensor.merge(&other);
    let mut prediction = tensor.predict(&context);
    prediction.sort_by_key(|entry| entry.0);
    let (states, probabilities): (Vec<usize>, Vec<f64>) = prediction.into_iter().unzip();
    let answer = (states, probabilities, tensor.context_count(&context), tensor.state_count(), tensor.sparsity());
    let states = answer.0;
    assert_eq!(states, [2], "{why}");
}

#[test]
fn test_tensor_miscounts_long_context_control_1() {
    use memristive_markov::tensor::MarkovTensor;

    let why = "This was right before the fix (the longest suffix within the order)";
    let observations: Vec<(Vec<usize>, usize)> = vec![(vec![0, 1, 2], 3)];
    let merged: Vec<(Vec<usize>, usize)> = vec![];
    let context = [1, 2];
    let mut tensor = MarkovTensor::new(2);
    for (before, next) in observations {
        tensor.observe(&before, next);
    }
    let mut other = MarkovTensor::new(2);
    for (before, next) in merged {
        other.observe(&before, next);
    }
    tensor.merge(&other);
    let mut prediction = tensor.predict(&context);
    prediction.sort_by_key(|entry| entry.0);
    let (states, probabilities): (Vec<usize>, Vec<f64>) = prediction.into_iter().unzip();
    let answer = (states, probabilities, tensor.context_count(&context), tensor.state_count(), tensor.sparsity());
    let context_count = answer.2;
    assert_eq!(context_count, 1.0, "{why}");
}

#[test]
fn test_tensor_miscounts_long_context_control_2() {
    use memristive_markov::tensor::MarkovTensor;

    let why = "This was right before the fix (the start of the context, which 3 did not \
        follow)";
    let observations: Vec<(Vec<usize>, usize)> = vec![(vec![0, 1, 2], 3)];
    let merged: Vec<(Vec<usize>, usize)> = vec![];
    let context = [0, 1];
    let mut tensor = MarkovTensor::new(2);
    for (before, next) in observations {
        tensor.observe(&before, next);
    }
    let mut other = MarkovTensor::new(2);
    for (before, next) in merged {
        other.observe(&before, next);
    }
    tensor.merge(&other);
    let mut prediction = tensor.predict(&context);
    prediction.sort_by_key(|entry| entry.0);
    let (states, probabilities): (Vec<usize>, Vec<f64>) = prediction.into_iter().unzip();
    let answer = (states, probabilities, tensor.context_count(&context), tensor.state_count(), tensor.sparsity());
    let context_count = answer.2;
    assert_eq!(context_count, 0.0, "{why}");
}
