#[test]
fn test_box_dimension_too_low_1() {
    use ix_chaos::fractal::box_counting_dimension_2d;

    let why = "Box counting gives too low a dimension for a line and for a filled square (the \
        dimension of a grid of 64 \u{d7} 64 points)";
    let halvings: usize = 6;
    let num_scales: usize = 5;
    let spacing: f64 = 1.0;
    let left: f64 = 100.5;
    let shape: String = "square".to_string();
    let side = 1usize << halvings;
    let place = |i: usize| match shape.as_str() {
        "square" => (i % side, i / side),
        line => (if line == "column" { 0 } else { i }, if line == "row" { 0 } else { i }),
    };
    let scaled = |i: usize, start: f64| (i as f64 + start) * spacing;
    let off_centre = |(x, y): (usize, usize)| (scaled(x, left), scaled(y, -7.25));
    let points: Vec<_> = (0..side * side).map(place).map(off_centre).collect();
    let answer = box_counting_dimension_2d(&points, num_scales);
    let got = answer;
    assert!((got - 2.0).abs() <= 0.1, "{why}: got {got:?}, expected 2 within 0.1");
}

#[test]
fn test_box_dimension_too_low_control_1() {
    use ix_chaos::fractal::box_counting_dimension_2d;

    let why = "This was right before the fix";
    let halvings: usize = 6;
    let num_scales: usize = 5;
    let spacing: f64 = 1.0;
    let left: f64 = 100.5;
    let shape: String = "diagonal".to_string();
    let side = 1usize << halvings;
    let place = |i: usize| match shape.as_str() {
        "square" => (i % side, i / side),
        line => (if line == "column" { 0 } else { i }, if line == "row" { 0 } else { i }),
    };
    let scaled = |i: usize, start: f64| (i as f64 + start) * spacing;
    let off_centre = |(x, y): (usize, usize)| (scaled(x, left), scaled(y, -7.25));
    let points: Vec<_> = (0..side * side).map(place).map(off_centre).collect();
    let answer = box_counting_dimension_2d(&points, num_scales);
    let got = answer;
    assert!((0.8..=1.05).contains(&got), "{why}: got {got:?}, expected 0.8..=1.05");
}
