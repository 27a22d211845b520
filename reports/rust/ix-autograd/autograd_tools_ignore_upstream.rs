#[test]
#[allow(unused_variables)]
fn test_autograd_tools_ignore_upstream_1() {
    use ix_autograd::mode::ExecutionMode;
    use ix_autograd::tape::DiffContext;
    use ix_autograd::tensor::Tensor;
    use ix_autograd::tool::DifferentiableTool;
    use ix_autograd::tools::linear_regression::LinearRegressionTool;
    use ix_autograd::tools::mse_loss::MseLossTool;
    use ix_autograd::tools::stats_mean::StatsMeanTool;
    use ix_autograd::tools::stats_variance::StatsVarianceTool;
    use ndarray::Array2;

    let why = "The differentiable tools ignore the gradient that is handed to them";
    let target: f64 = 0.0;
    let upstream: f64 = 3.0;
    let tool: String = "variance".to_string();
    let x: Vec<f64> = vec![1.0, 3.0];
    let mode: String = "train".to_string();
    let targets = vec![target; x.len()];
    let (x_s, y_s) = (&x[..], &targets[..]);
    let named = [("x", x_s), ("pred", x_s), ("target", y_s), ("y", y_s)];
    let mut inputs = std::collections::HashMap::new();
    for (name, values) in named.into_iter().chain([("w", &[1.0][..]), ("b", &[0.0][..])]) {
        let width = if tool != "linear_regression" && values.len() % 2 == 0 { 2 } else { 1 };
        let shape = (width, values.len() / width);
        let by_columns = Array2::from_shape_fn(shape, |(j, i)| values[i * width + j]);
        let array = by_columns.reversed_axes().into_dyn();
        let tensor = Tensor::from_array_with_grad(array);
        inputs.insert(name.to_string(), tensor);
    }
    let mut ctx = DiffContext::new(match mode.as_str() { "eager" => ExecutionMode::Eager, "mixed" => ExecutionMode::Mixed, "train" => ExecutionMode::Train, "verify_finite_diff" => ExecutionMode::VerifyFiniteDiff, _ => unreachable!() });
    let scalar = Tensor::from_array(ndarray::arr0(upstream).into_dyn());
    let key = if tool == "mean" || tool == "variance" { tool.as_str() } else { "loss" };
    let seeds = [(key.to_string(), scalar)].into_iter().collect();
    let (outputs, slopes) = match tool.as_str() {
        "mean" => {
            let chosen: StatsMeanTool = StatsMeanTool;
            let outputs = chosen.forward(&mut ctx, &inputs).expect(why);
            let slopes = chosen.backward(&mut ctx, &seeds).expect(why);
            (outputs, slopes)
        }
        "variance" => {
            let chosen: StatsVarianceTool = StatsVarianceTool;
            let outputs = chosen.forward(&mut ctx, &inputs).expect(why);
            let slopes = chosen.backward(&mut ctx, &seeds).expect(why);
            (outputs, slopes)
        }
        "mse" => {
            let chosen: MseLossTool = MseLossTool;
            let outputs = chosen.forward(&mut ctx, &inputs).expect(why);
            let slopes = chosen.backward(&mut ctx, &seeds).expect(why);
            (outputs, slopes)
        }
        _ => {
            let chosen: LinearRegressionTool = LinearRegressionTool;
            let outputs = chosen.forward(&mut ctx, &inputs).expect(why);
            let slopes = chosen.backward(&mut ctx, &seeds).expect(why);
            (outputs, slopes)
        }
    };
    let output: f64 = outputs[key].as_f64().sum();
    let input = if tool == "mse" { "pred" } else { "x" };
    let gradient: Vec<f64> = slopes[input].as_f64().iter().copied().collect();
    let nodes: usize = ctx.tape.len();
    let gradient = gradient.to_vec();
    assert_eq!(gradient.len(), 2, "{why}: wrong length");
    let expected = [-3.0, 3.0];
    for (got, want) in gradient.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-12,
            "{why}: got {got:?}, expected {want:?} within 1e-12, in {gradient:?}",
        );
    }
}

#[test]
#[allow(unused_variables)]
fn test_autograd_tools_ignore_upstream_control_1() {
    use ix_autograd::mode::ExecutionMode;
    use ix_autograd::tape::DiffContext;
    use ix_autograd::tensor::Tensor;
    use ix_autograd::tool::DifferentiableTool;
    use ix_autograd::tools::linear_regression::LinearRegressionTool;
    use ix_autograd::tools::mse_loss::MseLossTool;
    use ix_autograd::tools::stats_mean::StatsMeanTool;
    use ix_autograd::tools::stats_variance::StatsVarianceTool;
    use ndarray::Array2;

    let why = "This was right before the fix";
    let target: f64 = 0.0;
    let upstream: f64 = 1.0;
    let tool: String = "variance".to_string();
    let x: Vec<f64> = vec![1.0, 3.0];
    let mode: String = "train".to_string();
    let targets = vec![target; x.len()];
    let (x_s, y_s) = (&x[..], &targets[..]);
    let named = [("x", x_s), ("pred", x_s), ("target", y_s), ("y", y_s)];
    let mut inputs = std::collections::HashMap::new();
    for (name, values) in named.into_iter().chain([("w", &[1.0][..]), ("b", &[0.0][..])]) {
        let width = if tool != "linear_regression" && values.len() % 2 == 0 { 2 } else { 1 };
        let shape = (width, values.len() / width);
        let by_columns = Array2::from_shape_fn(shape, |(j, i)| values[i * width + j]);
        let array = by_columns.reversed_axes().into_dyn();
        let tensor = Tensor::from_array_with_grad(array);
        inputs.insert(name.to_string(), tensor);
    }
    let mut ctx = DiffContext::new(match mode.as_str() { "eager" => ExecutionMode::Eager, "mixed" => ExecutionMode::Mixed, "train" => ExecutionMode::Train, "verify_finite_diff" => ExecutionMode::VerifyFiniteDiff, _ => unreachable!() });
    let scalar = Tensor::from_array(ndarray::arr0(upstream).into_dyn());
    let key = if tool == "mean" || tool == "variance" { tool.as_str() } else { "loss" };
    let seeds = [(key.to_string(), scalar)].into_iter().collect();
    let (outputs, slopes) = match tool.as_str() {
        "mean" => {
            let chosen: StatsMeanTool = StatsMeanTool;
            let outputs = chosen.forward(&mut ctx, &inputs).expect(why);
            let slopes = chosen.backward(&mut ctx, &seeds).expect(why);
            (outputs, slopes)
        }
        "variance" => {
            let chosen: StatsVarianceTool = StatsVarianceTool;
            let outputs = chosen.forward(&mut ctx, &inputs).expect(why);
            let slopes = chosen.backward(&mut ctx, &seeds).expect(why);
            (outputs, slopes)
        }
        "mse" => {
            let chosen: MseLossTool = MseLossTool;
            let outputs = chosen.forward(&mut ctx, &inputs).expect(why);
            let slopes = chosen.backward(&mut ctx, &seeds).expect(why);
            (outputs, slopes)
        }
        _ => {
            let chosen: LinearRegressionTool = LinearRegressionTool;
            let outputs = chosen.forward(&mut ctx, &inputs).expect(why);
            let slopes = chosen.backward(&mut ctx, &seeds).expect(why);
            (outputs, slopes)
        }
    };
    let output: f64 = outputs[key].as_f64().sum();
    let input = if tool == "mse" { "pred" } else { "x" };
    let gradient: Vec<f64> = slopes[input].as_f64().iter().copied().collect();
    let nodes: usize = ctx.tape.len();
    let gradient = gradient.to_vec();
    assert_eq!(gradient.len(), 2, "{why}: wrong length");
    let expected = [-1.0, 1.0];
    for (got, want) in gradient.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-12,
            "{why}: got {got:?}, expected {want:?} within 1e-12, in {gradient:?}",
        );
    }
}
