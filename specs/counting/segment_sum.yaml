format: 2
op: segment_sum
summary: Adds up the runs of rows that share a segment id.
uses: [segments]
inputs:
  x: T
  segment_ids: {type: I, says: 'A sorted vector, with an id from 0 up for each row of x.'}
  num_segments: {type: I, optional: true, static: true, says: The number of rows of y.}
bindings:
  tensorflow: SegmentSum
  jax: ops.segment_sum
rules:
  formula:
    says: y[i] is the sum of the rows of x whose id is i.
    promised_by: all
  last-id:
    says: Without num_segments, y ends with the segment of the last id.
    promised_by: all
    when: {num_segments: absent}
cases:
  - {name: the ids set the length, rule: last-id, inputs: {x: [1, 2, 4], segment_ids: [0, 1, 1]}, expect: [1, 6]}
  - {name: a gap between the ids, rule: empty-segment, inputs: {x: [1, 2, 4], segment_ids: [0, 2, 2]}, expect: [1, 0, 6]}
generate:
  - {using: counting.segments, with: {sorted: true}, values: [tame, any]}
  - {using: counting.long_segments, with: {sorted: true}, values: [exact], size: large}
  - {using: counting.many_segments, with: {sorted: true}, values: [whole], size: large, weight: 0.5}
