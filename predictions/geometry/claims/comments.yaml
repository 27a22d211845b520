format: 1
title: Rotations and persistent homology
claims:
  - id: topo-max-dim-is-homology-dimension
    kind: comment
    says: "`max_dim` is the highest dimension of homology that is computed, so 1 gives the loops."
    probes:
      - call: {op: pointcloud.persistence_from_points, args: {points: [[0, 0], [1, 0], [0, 1]], max_dim: 1, max_radius: 2}}
        right: no loop, since the triangle is filled as soon as its sides are there
        expect: {judged: agrees}
  - id: bottleneck-is-best-matching
    kind: comment
    says: The bottleneck distance is the least, over all matchings, of the costliest matched pair.
    probes:
      - call: {op: persistence.bottleneck_distance, args: {first: [[0, 1]], second: [[10, 11]]}}
        expect: {close_to: 0.5, within: 1e-9}
  - id: euler-angles-follow-the-order
    kind: comment
    says: Roll, pitch and yaw turn about the first, the second and the third axis of the order.
    probes:
      - call: {op: euler.to_quaternion, args: {roll: 0, pitch: 1, yaw: 0, order: ZXZ}}
        expect: {close_to: [0.8775826, 0.4794255, 0, 0], within: 1e-6}
  - id: rotation-axis-of-any-length
    kind: comment
    says: The axis of a rotation need not have length 1.
    general: [axis_angle.to_quaternion]
    exceptions: [rotation-short-axis]
    probes:
      - call: {op: axis_angle.to_quaternion, args: {axis: [0, 0, 7], angle: 1}}
        expect: {close_to: [0.8775826, 0, 0, 0.4794255], within: 1e-6}
  - id: slerp-runs-from-first-to-second
    kind: comment
    says: "`slerp` gives the first rotation for a share of 0, and the second for a share of 1."
    probes:
      - call: {op: slerp.slerp, args: {q0: [0.6, 0.8, 0, 0], q1: [0.8, 0, 0.6, 0], t: 0}}
        expect: {close_to: [0.6, 0.8, 0, 0], within: 1e-12}
      - call: {op: slerp.slerp, args: {q0: [0.6, 0.8, 0, 0], q1: [0.8, 0, 0.6, 0], t: 1}}
        expect: {close_to: [0.8, 0, 0.6, 0], within: 1e-12}
  - id: parallel-lines-have-their-distance
    kind: comment
    says: "`closest_distance` is 0 for lines that meet, and the distance across for parallel ones."
    probes:
      - call: {op: plucker.closest_distance, args: {a: [0, 0, 0], b: [1, 0, 0], c: [0, 1, 0], d: [0, 2, 0]}}
        expect: {close_to: 0, within: 1e-12}
      - call: {op: plucker.closest_distance, args: {a: [0, 0, 0], b: [1, 0, 0], c: [0, 3, 4], d: [2, 3, 4]}}
        expect: {close_to: 5, within: 1e-12}
