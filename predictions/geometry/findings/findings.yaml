format: 1
models:
  lesson_19: &lesson_19
    by: lesson 19 of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/c4831a788c9cbb8d32a0d98e015ecb1328132a15/src/content/docs/machine-learning-ix/19-persistent-homology.md
  triangle: &triangle [[0, 0], [1, 0], [0, 1]]
  square: &square [[0, 0], [1, 0], [1, 1], [0, 1]]
  circle: &circle
    [[1, 0], [0.866, 0.5], [0.5, 0.866], [0, 1], [-0.5, 0.866], [-0.866, 0.5], [-1, 0],
     [-0.866, -0.5], [-0.5, -0.866], [0, -1], [0.5, -0.866], [0.866, -0.5]]

findings:
  - id: topo-holes-never-fill
    title: "`ix_topo` counts holes that are not there, in the highest dimension asked for"
    harm: >-
      With the default settings, 12 points on a circle get 55 loops that never die, where there is
      one loop and it does die.
    cause: >-
      A loop is filled by triangles, and in general a hole by simplices of one dimension more. IX
      builds simplices only up to `max_dim`, and still reports the holes of that dimension. The
      lower dimensions are right.
    reach: The crates `ix-voicings` and `ix-embedding-diagnostics` call these functions too.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary, promised: true}
    workaround: Ask for a `max_dim` one higher than you need, and ignore that highest dimension.
    leads: [topology-top-dimension]
    reported: [*lesson_19]
    claims: [topo-max-dim-is-homology-dimension]
    witnesses:
      - call: {op: handler.topo, args: {operation: betti_at_radius, points: *circle, radius: 2}}
        select: betti_numbers.1
        label: the number of loops
        why: At this radius every point is joined to every other, so triangles fill every loop.
        expect: {equals: 0}
      - call: {op: handler.topo, args: {operation: persistence, points: *circle}}
        right: one loop, which is born at 0.518 and dies at 1.732
        expect: {judged: agrees}
      - call: {op: pointcloud.betti_at_radius, args: {points: *triangle, max_dim: 1, radius: 2}}
        why: A filled triangle is one piece with no loop.
        expect: {equals: [1, 0]}
    controls:
      - call: {op: pointcloud.betti_at_radius, args: {points: *square, max_dim: 1, radius: 1.2}}
        expect: {equals: [1, 1]}
    covers:
      top-dimension: [handler.topo, pointcloud.persistence_from_points, pointcloud.betti_at_radius]
    remedy:
      fix: code
      how: >-
        In the three functions of `pointcloud.rs`, build the complex up to `max_dim + 1`, and cut the
        result to the dimensions up to `max_dim`.
      tried: >-
        The audit then no longer found the fault. It changes no signature.
      otherwise: >-
        Keep the code, leave the highest dimension out of the tool's reply, and say that `max_dim`
        is the dimension of the largest simplices.

  - id: euler-angles-at-the-lock
    title: Euler angles at the gimbal lock describe another rotation
    harm: >-
      For a pitch of −90°, `ix_rotation` returns the roll with the wrong sign. In the orders ZXZ,
      XYX and YZY the library turns the identity into a quarter turn.
    cause: >-
      At the gimbal lock the first and the third axis coincide, so IX sets the yaw to 0 and works
      out the roll by a formula of its own. For XYZ and ZXY that formula holds on one side of the
      lock only. For ZYX it gives back another rotation through `to_quaternion` on both sides. For
      the three orders that repeat an axis, it reads the wrong entries.
    reach: >-
      The tool uses the order XYZ only. Its reply does flag the lock, but any split between roll
      and yaw must still give the rotation that was asked about.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: >-
      If the reply has a pitch within 0.005 of −π/2 and a yaw of 0, change the sign of its roll.
    leads: [rotation-identity, rotation-zyx-lock]
    witnesses:
      - call: {op: handler.rotation, args: {operation: quat_to_euler, quaternion: [0.5, 0.5, -0.5, -0.5]}}
        right: a roll of π/2, a pitch of −π/2 and a yaw of 0, or other angles with the same effect
        expect: {judged: agrees}
      - call: {op: euler.from_quaternion, args: {order: XYX, q: [1, 0, 0, 0]}}
        why: This quaternion is no rotation at all.
        expect: {close_to: 0, within: 1e-9}
      - call: {op: euler.round_trip, args: {q: [0.5, 0.5, 0.5, -0.5]}}
        right: the same rotation, after `from_quaternion` and `to_quaternion` in the order ZYX
        expect: {judged: agrees}
    controls:
      - call: {op: handler.rotation, args: {operation: quat_to_euler, quaternion: [0.5, 0.5, 0.5, 0.5]}}
        expect: {judged: agrees}
    covers:
      gimbal-lock: [handler.rotation, euler.from_quaternion]
      lock-on-the-way: [euler.round_trip]
    remedy:
      fix: code
      how: >-
        At the lock, take the roll from the column of the matrix that belongs to the second axis,
        which the pitch does not move. For XYZ it is the angle whose sine is entry (2, 1) and whose
        cosine is entry (1, 1), counting rows and columns from 0.
      tried: >-
        We made this change in all nine orders, and the audit no longer found the fault.

  - id: euler-angles-go-by-axis-name
    title: "`euler::to_quaternion` puts the angles on the wrong axes in six of its nine orders"
    harm: >-
      In the orders ZXZ and YZY the pitch is ignored. In XZY, YXZ, YZX and ZXY the angles are not
      taken as documented, so `from_quaternion` does not give them back.
    cause: >-
      The function always turns the roll about X, the pitch about Y and the yaw about Z. Its own
      comment, and `from_quaternion`, take them about the first, second and third axis of the
      order. We accept either reading for ZYX, where naming the angles by axis is the custom.
    reach: The crate is marked experimental, and the tool uses only XYZ, which is right.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary, promised: true}
    leads: [rotation-middle-angle]
    claims: [euler-angles-follow-the-order]
    witnesses:
      - call: {op: euler.to_quaternion, args: {roll: 0, pitch: 1, yaw: 0, order: ZXZ}}
        why: This is a turn of one radian about X.
        expect: {close_to: [0.8775826, 0.4794255, 0, 0], within: 1e-6}
      - call: {op: euler.to_quaternion, args: {roll: 1, pitch: 0, yaw: 0, order: YXZ}}
        why: The first axis of this order is Y.
        expect: {close_to: [0.8775826, 0, 0.4794255, 0], within: 1e-6}
    controls:
      - call: {op: euler.to_quaternion, args: {roll: 0, pitch: 1, yaw: 0, order: XYZ}}
        expect: {close_to: [0.8775826, 0, 0.4794255, 0], within: 1e-6}
    covers: {angles-go-by-axis-name: [euler.to_quaternion]}
    remedy:
      fix: code
      how: In each of the six orders, make the three turns from that order's own axes.
      tried: >-
        The audit then no longer found the fault.

  - id: diagram-distances-not-matched
    title: The bottleneck and Wasserstein distances do not look for the best matching
    harm: >-
      Most distances come out too large, and a diagram can be at a distance of 5 from itself in
      another order.
    cause: >-
      Both functions sort the bars and pair them by rank. Comments inside the functions call this an
      approximation, but the public comment of `bottleneck_distance` gives the exact definition.
    reach: The crate is marked experimental, and nothing else in IX calls these two functions.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary, promised: true}
    leads: [topology-bottleneck, topology-wasserstein]
    reported: [*lesson_19]
    claims: [bottleneck-is-best-matching]
    witnesses:
      - call: {op: persistence.bottleneck_distance, args: {first: [[0, 1], [5, 6]], second: [[5, 6], [0, 1]]}}
        why: The two diagrams hold the same bars.
        expect: {close_to: 0, within: 1e-9}
      - call: {op: persistence.wasserstein_distance, args: {first: [[0, 1]], second: [[10, 11]], p: 1}}
        why: Each bar is 0.5 from the diagonal, which is nearer than the other bar.
        expect: {close_to: 1, within: 1e-9}
    controls:
      - call: {op: persistence.bottleneck_distance, args: {first: [[0, 4]], second: [[0, 5]]}}
        expect: {close_to: 1, within: 1e-9}
    covers: {matching-not-best: [persistence.bottleneck_distance, persistence.wasserstein_distance]}
    remedy:
      fix: code
      how: >-
        Offer every bar its own point on the diagonal, and solve the assignment problem on the
        resulting costs.
      otherwise: Say in the public comments that both results are only upper bounds.

  - id: rotation-short-axis
    part_of: fixed-threshold
    title: An axis or a quaternion shorter than 1e-12 gives no rotation
    harm: >-
      The result is the identity. IX says that an axis need not have length 1, and names no least
      length.
    reach: >-
      An axis has no unit, so one this short is usually what rounding left of 0. Treating it as none
      is a common guard.
    rating: {reached_by: tool-user, effect: slight}
    workaround: Scale the axis to a length near 1.
    witnesses:
      - call: {op: handler.rotation, args: {operation: rotate_point, axis: [0, 0, 1e-13], angle: 1, point: [1, 0, 0]}}
        select: rotated_point
        expect: {close_to: [0.5403023, 0.841471, 0], within: 1e-6}
      - call: {op: quaternion.inverse, args: {q: [1e-13, 0, 0, 0]}}
        expect: {close_to: [1e13, 0, 0, 0], within: 1}
    controls:
      - call: {op: axis_angle.to_quaternion, args: {axis: [0, 0, 1e-11], angle: 1}}
        expect: {close_to: [0.8775826, 0, 0, 0.4794255], within: 1e-6}
    covers:
      short-axis: [handler.rotation, axis_angle.to_quaternion]
      either-axis-short: [handler.rotation]
      short-quaternion: [quaternion.inverse, quaternion.to_rotation_matrix]
    remedy: {fix: code, how: "In `quaternion.rs`, treat only a length of exactly 0 as none."}

  - id: lines-in-small-units
    part_of: fixed-threshold
    title: "`closest_distance` takes lines in small units for parallel"
    harm: Two lines through points a millionth apart get the distance of parallel lines.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    witnesses:
      - call: {op: plucker.closest_distance, args: {a: [0, 0, 0], b: [1e-7, 0, 0], c: [1e-7, 0, 0], d: [0, 1e-7, 0]}}
        why: The two lines share a point.
        expect: {close_to: 0, within: 1e-15}
    controls:
      - call: {op: plucker.closest_distance, args: {a: [0, 0, 0], b: [1, 0, 0], c: [0, 1, 0], d: [2, 1, 0]}}
        expect: {close_to: 1, within: 1e-9}
    covers: {small-normal: [plucker.closest_distance]}
    remedy: {fix: code, how: Compare the cross product with the product of the two directions' lengths.}

  - id: topo-drops-short-bars
    part_of: fixed-threshold
    title: Persistence drops every bar shorter than 1e-15
    harm: A cloud in very small units loses its components and loops.
    rating: {reached_by: tool-user, effect: slight}
    witnesses:
      - call: {op: pointcloud.persistence_from_points, args: {points: [[0], [1e-16]], max_dim: 1, max_radius: 1}}
        right: two components, one of which dies at 1e-16
        expect: {judged: agrees}
    covers: {short-bars: [handler.topo, pointcloud.persistence_from_points]}
    remedy: {fix: code, how: Drop a bar only if its death equals its birth.}

  - id: topo-ragged-points
    part_of: tool-input-unchecked
    title: "`ix_topo` accepts points with different numbers of coordinates"
    harm: Each distance then leaves out the coordinates that one of its two points lacks.
    rating: {reached_by: tool-user, effect: wrong-answer, input: invalid}
    workaround: Check that all points are equally long.
    witnesses:
      - call: {op: handler.topo, args: {operation: betti_at_radius, points: [[0, 9], [0]], radius: 1}}
        expect: {outcome: error}
    controls:
      - call: {op: handler.topo, args: {operation: betti_at_radius, points: [[0, 9], [0, 0]], radius: 1}}
        select: betti_numbers.0
        expect: {equals: 2}
    covers: {ragged-rows: [handler.topo]}
    remedy: {fix: code, how: "In the handler, refuse points of unequal lengths."}

  - id: euler-lock-too-wide
    title: Within 0.26° of the gimbal lock, Euler angles are off by up to half a degree
    harm: The angles describe a slightly different rotation, and the reply may not flag the lock.
    cause: >-
      IX switches to its formula for the lock once the sine of the pitch passes 0.99999. The usual
      formula is accurate far closer to the lock than that.
    rating: {reached_by: tool-user, effect: slight}
    witnesses:
      - call: {op: euler.from_quaternion, args: {order: ZYX, q: [0.6121, 0.3537, 0.6127, -0.3534]}}
        right: angles that give this rotation to six digits
        expect: {judged: agrees}
    covers: {near-gimbal-lock: [handler.rotation, euler.from_quaternion]}
    remedy: {fix: code, how: Switch to the formula for the lock only when the sine is within 1e-12 of 1.}

  - id: axis-of-a-tiny-turn
    title: The axis of a tiny turn is not of length 1
    harm: For a turn of 1e-7 radians the axis is 1% too long, although the rotation is right.
    cause: The angle and its sine are taken from a cosine that is nearly 1, which has lost its digits.
    rating: {reached_by: rust-caller, effect: slight}
    leads: [rotation-small-angle]
    witnesses:
      - call: {op: axis_angle.from_quaternion, args: {q: [0.9999999999999988, 0, 0, 5e-8]}}
        select: axis
        expect: {close_to: [0, 0, 1], within: 1e-6}
    covers: {angle-near-0-or-half-turn: [axis_angle.from_quaternion, axis_angle.from_rotation_matrix]}
    remedy: {fix: code, how: "Divide the vector part by its own length, and take the angle with `atan2`."}

dropped:
  - id: topology-essential
    reason: >-
      The bottleneck distance leaves out a bar that never dies if the other diagram has none. Other
      libraries differ on such bars, and IX does not say what it does, so this is a convention.
