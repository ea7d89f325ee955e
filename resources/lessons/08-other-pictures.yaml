title: Catch a shortcut
steps:
  - show: [try-it]
    point: source
    controls: [sourceButtons]
    then: [try-it, swap-grid, classReading, tMeaning, tSliders, sMeaning, sSliders]
    start: [open recorded-colour]
    text: These digits were tinted at random, so the colour says nothing of the digit.
    question: Which code takes the colour?
    choices: [t, s, Both]
    answer: 2
    outcome: >-
      A probe reads the colour from s {attribute_from_s} of the time, and from t {attribute_from_t}. Each row of the grid keeps
      its colour, and t names {accuracy} of the digits.
    claims: [attribute_from_s > 0.9, attribute_from_t < 0.2, accuracy > 0.97]

  - show: [swap-grid]
    point: colourAgreement
    controls: []
    then: [train]
    start: [open recorded-colour, source 8]
    text: >-
      Now 99 in 100 training digits get the colour of their class, so nearly every 0 is red. The test digits are still tinted at
      random.
    question: How well will t name the test digits?
    choices: [As well as before, Much worse]
    answer: 2
    do: [open recorded-shortcut]
    outcome: >-
      It names only {accuracy} of them. Look at the grid: the colour now follows the columns, and no longer the rows. Colour was
      the easier way to the label, so t took it. Choose another agreement in the framed list and press Train, to find where that begins.
    claims: [accuracy < 0.8, attribute_from_t > 0.3]
