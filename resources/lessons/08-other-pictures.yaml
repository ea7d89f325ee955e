title: Colours and characters
steps:
  - title: Catch a shortcut
    show: [try-it]
    point: source
    controls: [sourceButtons]
    then: [try-it, swap-grid, classReading, tMeaning, tSliders, sMeaning, sSliders]
    start: [open recorded-colour]
    text: These digits were tinted at random, so the colour says nothing of the digit.
    question: Which code takes the colour?
    choices: [t takes it, s takes it, Both take it]
    answer: 2
    outcome: >-
      A probe reads the colour from s {attribute_from_s} of the time, and from t {attribute_from_t}. Each row of the grid keeps
      its colour, and t names {accuracy} of the digits.
    claims: [attribute_from_s > 0.9, attribute_from_t < 0.2, accuracy > 0.97]

  - title: Catch a shortcut
    show: [swap-grid]
    point: colourAgreement
    controls: []
    then: [train]
    start: [open recorded-colour, source 8]
    text: >-
      So far the colours were random, as in this grid. Now we train again, and 99 in 100 training digits get a colour that goes
      with their class. The test digits are still tinted at random.
    question: How well will t name the test digits?
    choices: [As well as before, Much worse]
    answer: 2
    do: [open recorded-shortcut]
    outcome: >-
      It names only {accuracy} of them. Look at the grid: the colour now follows the columns, and no longer the rows. Colour was
      the easier way to the label, so t took it. Choose another agreement in the framed list and press Train, to find where that begins.
    claims: [accuracy < 0.8, attribute_from_t > 0.3]

  - title: Who it is, and how it stands
    show: [swap-grid]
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

  - title: Who it is, and how it stands
    show: [swap-grid]
    controls: []
    then: [showTruth, styleScore, otherRows]
    start: [open recorded-sprites]
    text: >-
      The artists drew every character in all 178 poses, so each swap has a true answer. These sources were not trained on.
    question: How often is a swap nearest to the right one of those poses?
    choices: [Hardly ever, In more than half of the swaps, In every swap]
    answer: 2
    do: [truth]
    outcome: >-
      In {right_pose} of the swaps. Each true picture is under its swap.
      The paper's critic keeps the codes apart here. We help it by showing s only the outline, which is nearly the same for every character.
    claims: [right_pose > 0.5, right_pose < 0.95]
