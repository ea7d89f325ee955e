title: The ten-minute talk
steps:
  - {lesson: 1, step: 1}
  - {lesson: 1, step: 2}
  - {lesson: 1, step: 3}
  - {lesson: 2, step: 2}
  - {lesson: 2, step: 3}
  - {lesson: 3, step: 1}
  - {lesson: 3, step: 2}
  - {lesson: 4, step: 3}
  - {lesson: 6, step: 1}

  - page: handwriting
    point: pad
    show: [pad, all-classes]
    hide: [all-classes]
    text: Let a volunteer write one digit in the framed square. The model has never seen this hand.
    question: Can it write the other nine digits in that hand?
    choices: ["Yes, from the s of that one digit", "No, it must see each of them first"]
    answer: 1
    outcome: >-
      s holds the hand and little of the digit, so one digit is enough. On held-out images, {swap_accuracy} of such
      pictures show the digit that was asked for.
    claims: [swap_accuracy > 0.97]
