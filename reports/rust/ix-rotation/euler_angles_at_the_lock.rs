#[test]
fn test_euler_angles_at_the_lock_2() {
    use ix_rotation::euler::EulerOrder;
    use ix_rotation::euler::from_quaternion;
    use ix_rotation::quaternion::Quaternion;

    let why = "Euler angles at the gimbal lock describe another rotation";
    let order: String = "XYX".to_string();
    let q: Vec<f64> = vec![1.0, 0.0, 0.0, 0.0];
    let answer = from_quaternion(&Quaternion { w: q[0], x: q[1], y: q[2], z: q[3] }, match order.as_str() { "XYX" => EulerOrder::XYX, "XYZ" => EulerOrder::XYZ, "XZY" => EulerOrder::XZY, "YXZ" => EulerOrder::YXZ, "YZX" => EulerOrder::YZX, "YZY" => EulerOrder::YZY, "ZXY" => EulerOrder::ZXY, "ZXZ" => EulerOrder::ZXZ, "ZYX" => EulerOrder::ZYX, _ => unreachable!() });
    let roll = answer.0;
    let got = roll;
    assert!((got - 0.0).abs() <= 1e-09, "{why}: got {got:?}, expected 0 within 1e-09");
    let pitch = answer.1;
    let got = pitch;
    assert!((got - 0.0).abs() <= 1e-09, "{why}: got {got:?}, expected 0 within 1e-09");
    let yaw = answer.2;
    let got = yaw;
    assert!((got - 0.0).abs() <= 1e-09, "{why}: got {got:?}, expected 0 within 1e-09");
}
