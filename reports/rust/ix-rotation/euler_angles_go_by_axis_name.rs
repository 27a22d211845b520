#[test]
fn test_euler_angles_go_by_axis_name_1() {
    use ix_rotation::euler::EulerOrder;
    use ix_rotation::euler::to_quaternion;

    let why = "`euler::to_quaternion` puts the angles on the wrong axes in six of its nine \
        orders";
    let roll: f64 = 0.0;
    let pitch: f64 = 1.0;
    let yaw: f64 = 0.0;
    let order: String = "ZXZ".to_string();
    let answer = to_quaternion(roll, pitch, yaw, match order.as_str() { "XYX" => EulerOrder::XYX, "XYZ" => EulerOrder::XYZ, "XZY" => EulerOrder::XZY, "YXZ" => EulerOrder::YXZ, "YZX" => EulerOrder::YZX, "YZY" => EulerOrder::YZY, "ZXY" => EulerOrder::ZXY, "ZXZ" => EulerOrder::ZXZ, "ZYX" => EulerOrder::ZYX, _ => unreachable!() });
    let value = vec![answer.w, answer.x, answer.y, answer.z];
    assert_eq!(value.len(), 4, "{why}: wrong length");
    let expected = [0.8775826, 0.4794255, 0.0, 0.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {value:?}",
        );
    }
}

#[test]
fn test_euler_angles_go_by_axis_name_2() {
    use ix_rotation::euler::EulerOrder;
    use ix_rotation::euler::to_quaternion;

    let why = "`euler::to_quaternion` puts the angles on the wrong axes in six of its nine \
        orders";
    let roll: f64 = 1.0;
    let pitch: f64 = 0.0;
    let yaw: f64 = 0.0;
    let order: String = "YXZ".to_string();
    let answer = to_quaternion(roll, pitch, yaw, match order.as_str() { "XYX" => EulerOrder::XYX, "XYZ" => EulerOrder::XYZ, "XZY" => EulerOrder::XZY, "YXZ" => EulerOrder::YXZ, "YZX" => EulerOrder::YZX, "YZY" => EulerOrder::YZY, "ZXY" => EulerOrder::ZXY, "ZXZ" => EulerOrder::ZXZ, "ZYX" => EulerOrder::ZYX, _ => unreachable!() });
    let value = vec![answer.w, answer.x, answer.y, answer.z];
    assert_eq!(value.len(), 4, "{why}: wrong length");
    let expected = [0.8775826, 0.0, 0.4794255, 0.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {value:?}",
        );
    }
}

#[test]
fn test_euler_angles_go_by_axis_name_control_1() {
    use ix_rotation::euler::EulerOrder;
    use ix_rotation::euler::to_quaternion;

    let why = "This was right before the fix";
    let roll: f64 = 0.0;
    let pitch: f64 = 1.0;
    let yaw: f64 = 0.0;
    let order: String = "XYZ".to_string();
    let answer = to_quaternion(roll, pitch, yaw, match order.as_str() { "XYX" => EulerOrder::XYX, "XYZ" => EulerOrder::XYZ, "XZY" => EulerOrder::XZY, "YXZ" => EulerOrder::YXZ, "YZX" => EulerOrder::YZX, "YZY" => EulerOrder::YZY, "ZXY" => EulerOrder::ZXY, "ZXZ" => EulerOrder::ZXZ, "ZYX" => EulerOrder::ZYX, _ => unreachable!() });
    let value = vec![answer.w, answer.x, answer.y, answer.z];
    assert_eq!(value.len(), 4, "{why}: wrong length");
    let expected = [0.8775826, 0.0, 0.4794255, 0.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {value:?}",
        );
    }
}
