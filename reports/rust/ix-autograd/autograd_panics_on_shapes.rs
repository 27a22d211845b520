#[test]
fn test_autograd_panics_on_shapes_2() {
    use ix_autograd::mode::ExecutionMode;
    use ix_autograd::ops::add;
    use ix_autograd::ops::div_scalar;
    use ix_autograd::ops::input;
    use ix_autograd::ops::matmul;
    use ix_autograd::ops::mean;
    use ix_autograd::ops::mul;
    use ix_autograd::ops::sub;
    use ix_autograd::ops::sum;
    use ix_autograd::ops::variance;
    use ix_autograd::tape::DiffContext;
    use ix_autograd::tensor::Tensor;

    let why = "`ix_autograd_run` panics on inputs whose sizes do not fit";
    let divisor: f64 = 1.0;
    let seed: f64 = 1.0;
    let shapes: Vec<Vec<usize>> = vec![vec![3], vec![2]];
    let entries: Vec<f64> = vec![1.0, 2.0, 3.0, 1.0, 2.0];
    let program: Vec<(String, usize, usize)> = vec![("add".to_string(), 0, 1)];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let mode = ExecutionMode::Train;
        let mut ctx = DiffContext::new(mode);
        let mut entries = entries.iter().copied().cycle();
        let mut handles = Vec::new();
        for shape in shapes.iter() {
            let next = || entries.next().unwrap_or(0.0);
            let mut array = ndarray::ArrayD::from_shape_simple_fn(shape.clone(), next);
            if program.len() % 2 == 0 {
                let by_columns = array.t().as_standard_layout().into_owned();
                array = by_columns.reversed_axes();
            }
            let tensor = Tensor::from_array_with_grad(array);
            let handle = input(&mut ctx, tensor);
            handles.push(handle);
        }
        for (step, first, second) in program.iter() {
            let (a, b) = (handles[first % handles.len()], handles[second % handles.len()]);
            let handle = match step.as_str() {
                "add" => add(&mut ctx, a, b).map_err(refusal)?,
                "sub" => sub(&mut ctx, a, b).map_err(refusal)?,
                "mul" => mul(&mut ctx, a, b).map_err(refusal)?,
                "matmul" => matmul(&mut ctx, a, b).map_err(refusal)?,
                "div_scalar" => div_scalar(&mut ctx, a, divisor).map_err(refusal)?,
                "sum" => sum(&mut ctx, a).map_err(refusal)?,
                "mean" => mean(&mut ctx, a).map_err(refusal)?,
                _ => variance(&mut ctx, a).map_err(refusal)?,
            };
            handles.push(handle);
        }
        let output = handles[handles.len() - 1];
        let result = ctx.tape.get(output).expect("the last tensor").value.as_f64().clone();
        let total = sum(&mut ctx, output).map_err(refusal)?;
        let found = ctx.backward(total, ndarray::arr0(seed).into_dyn()).map_err(refusal)?;
        let values: Vec<f64> = result.iter().copied().collect();
        let mut gradient: Vec<f64> = Vec::new();
        let mut sizes: Vec<Vec<usize>> = vec![result.shape().to_vec()];
        for (handle, shape) in handles.iter().zip(shapes.iter()) {
            let array = found.get(handle).cloned().unwrap_or(ndarray::ArrayD::zeros(shape.clone()));
            gradient.extend(array.iter());
            sizes.push(array.shape().to_vec());
        }
        let shown = values.to_vec();
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_autograd_panics_on_shapes_control_1() {
    use ix_autograd::mode::ExecutionMode;
    use ix_autograd::ops::add;
    use ix_autograd::ops::div_scalar;
    use ix_autograd::ops::input;
    use ix_autograd::ops::matmul;
    use ix_autograd::ops::mean;
    use ix_autograd::ops::mul;
    use ix_autograd::ops::sub;
    use ix_autograd::ops::sum;
    use ix_autograd::ops::variance;
    use ix_autograd::tape::DiffContext;
    use ix_autograd::tensor::Tensor;

    let why = "This was right before the fix";
    let divisor: f64 = 1.0;
    let seed: f64 = 1.0;
    let shapes: Vec<Vec<usize>> = vec![vec![2, 1], vec![2]];
    let entries: Vec<f64> = vec![1.0, 2.0, 10.0, 20.0];
    let program: Vec<(String, usize, usize)> = vec![("add".to_string(), 0, 1)];
    let mode = ExecutionMode::Train;
    let mut ctx = DiffContext::new(mode);
    let mut entries = entries.iter().copied().cycle();
    let mut handles = Vec::new();
    for shape in shapes.iter() {
        let next = || entries.next().unwrap_or(0.0);
        let mut array = ndarray::ArrayD::from_shape_simple_fn(shape.clone(), next);
        if program.len() % 2 == 0 {
            let by_columns = array.t().as_standard_layout().into_owned();
            array = by_columns.reversed_axes();
        }
        let tensor = Tensor::from_array_with_grad(array);
        let handle = input(&mut ctx, tensor);
        handles.push(handle);
    }
    for (step, first, second) in program.iter() {
        let (a, b) = (handles[first % handles.len()], handles[second % handles.len()]);
        let handle = match step.as_str() {
            "add" => add(&mut ctx, a, b).expect(why),
            "sub" => sub(&mut ctx, a, b).expect(why),
            "mul" => mul(&mut ctx, a, b).expect(why),
            "matmul" => matmul(&mut ctx, a, b).expect(why),
            "div_scalar" => div_scalar(&mut ctx, a, divisor).expect(why),
            "sum" => sum(&mut ctx, a).expect(why),
            "mean" => mean(&mut ctx, a).expect(why),
            _ => variance(&mut ctx, a).expect(why),
        };
        handles.push(handle);
    }
    let output = handles[handles.len() - 1];
    let result = ctx.tape.get(output).expect("the last tensor").value.as_f64().clone();
    let total = sum(&mut ctx, output).expect(why);
    let found = ctx.backward(total, ndarray::arr0(seed).into_dyn()).expect(why);
    let values: Vec<f64> = result.iter().copied().collect();
    let mut gradient: Vec<f64> = Vec::new();
    let mut sizes: Vec<Vec<usize>> = vec![result.shape().to_vec()];
    for (handle, shape) in handles.iter().zip(shapes.iter()) {
        let array = found.get(handle).cloned().unwrap_or(ndarray::ArrayD::zeros(shape.clone()));
        gradient.extend(array.iter());
        sizes.push(array.shape().to_vec());
    }
    let values = values.to_vec();
    assert_eq!(values, [11.0, 21.0, 12.0, 22.0], "{why}");
}
