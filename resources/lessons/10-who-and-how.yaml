title: Who it is, and how it stands
steps:
  - show: [swap-grid]
    controls: []
    then: [playAnimation]
    start: [open recorded-sprites]
    hide: [swap-grid]
    text: >-
      This model learned from eight game characters. It was told who each one is, and never what it is doing.
      We let one character move, and give only its s to the other seven.
    question: What do the others do?
    choices: [They stand still, They copy its moves, They turn into it]
    answer: 2
    do: [play]
    outcome: >-
      They copy its moves, and stay themselves. Here t is who it is, and s is the pose.
      The audit finds {noiseless_leak} of the character in s, out of {h_y}. With so few pictures it can miss much, so s holds at least that.
    claims: [noiseless_leak < 0.3, accuracy > 0.95]

  - show: [swap-grid]
    controls: []
    then: [showTruth, styleScore, otherRows]
    start: [open recorded-sprites]
    text: >-
      The artists drew every character in all 178 poses, so each swap has a true answer. These sources were not trained on.
    question: How often is a swap nearest to the right one of those poses?
    choices: [Hardly ever, In more than half of the swaps, Always]
    answer: 2
    do: [truth]
    outcome: >-
      In {right_pose} of the swaps. Each true picture is under its swap.
      The paper's critic keeps the codes apart here. We help it by showing s only the outline, which is nearly the same for every character.
    claims: [right_pose > 0.5, right_pose < 0.95]
