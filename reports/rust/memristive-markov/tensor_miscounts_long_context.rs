#[test]
#[allow(unused_variables)]
fn test_tensor_miscounts_long_context_1() {
    use memristive_markov::tensor::MarkovTensor;

    let why = "`MarkovTensor::observe` counts the wrong suffixes of a context longer than its \
        order (the count of the context (2), after observing that 3 followed 0, 1, 2)";
    let max_order: usize = 2;
    let order_gap: i64 = 0;
    let observations: Vec<(Vec<usize>, usize)> = vec![(vec![0, 1, 2], 3)];
    let merged: Vec<(Vec<usize>, usize)> = vec![];
    let later: Vec<(Vec<usize>, usize)> = vec![];
    let context: Vec<usize> = vec![2];
    let mut tensor = MarkovTensor::new(max_order);
    for (before, next) in observations {
        tensor.predict(&context);
        tensor.observe(&before, next);
    }
    let mut other = MarkovTensor::new(max_order.saturating_add_signed(order_gap as isize));
    for (before, next) in merged {
        other.observe(&before, next);
    }
    tensor.predict(&context);
    tensor.merge(&other);
    for (before, next) in later {
        tensor.observe(&before, next);
    }
    let mut prediction = tensor.predict(&context);
    prediction.sort_by_key(|entry| entry.0);
    let states: Vec<usize> = prediction.iter().map(|entry| entry.0).collect();
    let probabilities: Vec<f64> = prediction.iter().map(|entry| entry.1).collect();
    let context_count = tensor.context_count(&context);
    let state_count = tensor.state_count();
    let sparsity = tensor.sparsity();
    let context_count = context_count;
    assert_eq!(context_count, 1.0, "{why}");
}

#[test]
#[allow(unused_variables)]
fn test_tensor_miscounts_long_context_2() {
    use memristive_markov::tensor::MarkovTensor;

    let why = "`MarkovTensor::observe` counts the wrong suffixes of a context longer than its \
        order (the states that a tensor of order 1 predicts after 1, once 2 has followed \
        0, 1)";
    let max_order: usize = 1;
    let order_gap: i64 = 0;
    let observations: Vec<(Vec<usize>, usize)> = vec![(vec![0, 1], 2)];
    let merged: Vec<(Vec<usize>, usize)> = vec![];
    let later: Vec<(Vec<usize>, usize)> = vec![];
    let context: Vec<usize> = vec![1];
    let mut tensor = MarkovTensor::new(max_order);
    for (before, next) in observations {
        tensor.predict(&context);
        tensor.observe(&before, next);
    }
    let mut other = MarkovTensor::new(max_order.saturating_add_signed(order_gap as isize));
    for (before, next) in merged {
        other.observe(&before, next);
    }
    tensor.predict(&context);
    tensor.merge(&other);
    for (before, next) in later {
        tensor.observe(&before, next);
    }
    let mut prediction = tensor.predict(&context);
    prediction.sort_by_key(|entry| entry.0);
    let states: Vec<usize> = prediction.iter().map(|entry| entry.0).collect();
    let probabilities: Vec<f64> = prediction.iter().map(|entry| entry.1).collect();
    let context_count = tensor.context_count(&context);
    let state_count = tensor.state_count();
    let sparsity = tensor.sparsity();
    let states = states.to_vec();
    assert_eq!(states, [2], "{why}");
}

#[test]
#[allow(unused_variables)]
fn test_tensor_miscounts_long_context_control_1() {
    use memristive_markov::tensor::MarkovTensor;

    let why = "This was right before the fix (the longest suffix within the order)";
    let max_order: usize = 2;
    let order_gap: i64 = 0;
    let observations: Vec<(Vec<usize>, usize)> = vec![(vec![0, 1, 2], 3)];
    let merged: Vec<(Vec<usize>, usize)> = vec![];
    let later: Vec<(Vec<usize>, usize)> = vec![];
    let context: Vec<usize> = vec![1, 2];
    let mut tensor = MarkovTensor::new(max_order);
    for (before, next) in observations {
        tensor.predict(&context);
        tensor.observe(&before, next);
    }
    let mut other = MarkovTensor::new(max_order.saturating_add_signed(order_gap as isize));
    for (before, next) in merged {
        other.observe(&before, next);
    }
    tensor.predict(&context);
    tensor.merge(&other);
    for (before, next) in later {
        tensor.observe(&before, next);
    }
    let mut prediction = tensor.predict(&context);
    prediction.sort_by_key(|entry| entry.0);
    let states: Vec<usize> = prediction.iter().map(|entry| entry.0).collect();
    let probabilities: Vec<f64> = prediction.iter().map(|entry| entry.1).collect();
    let context_count = tensor.context_count(&context);
    let state_count = tensor.state_count();
    let sparsity = tensor.sparsity();
    let context_count = context_count;
    assert_eq!(context_count, 1.0, "{why}");
}

#[test]
#[allow(unused_variables)]
fn test_tensor_miscounts_long_context_control_2() {
    use memristive_markov::tensor::MarkovTensor;

    let why = "This was right before the fix (the start of the context, which 3 did not \
        follow)";
    let max_order: usize = 2;
    let order_gap: i64 = 0;
    let observations: Vec<(Vec<usize>, usize)> = vec![(vec![0, 1, 2], 3)];
    let merged: Vec<(Vec<usize>, usize)> = vec![];
    let later: Vec<(Vec<usize>, usize)> = vec![];
    let context: Vec<usize> = vec![0, 1];
    let mut tensor = MarkovTensor::new(max_order);
    for (before, next) in observations {
        tensor.predict(&context);
        tensor.observe(&before, next);
    }
    let mut other = MarkovTensor::new(max_order.saturating_add_signed(order_gap as isize));
    for (before, next) in merged {
        other.observe(&before, next);
    }
    tensor.predict(&context);
    tensor.merge(&other);
    for (before, next) in later {
        tensor.observe(&before, next);
    }
    let mut prediction = tensor.predict(&context);
    prediction.sort_by_key(|entry| entry.0);
    let states: Vec<usize> = prediction.iter().map(|entry| entry.0).collect();
    let probabilities: Vec<f64> = prediction.iter().map(|entry| entry.1).collect();
    let context_count = tensor.context_count(&context);
    let state_count = tensor.state_count();
    let sparsity = tensor.sparsity();
    let context_count = context_count;
    assert_eq!(context_count, 0.0, "{why}");
}
