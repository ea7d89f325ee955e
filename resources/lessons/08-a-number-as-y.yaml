title: A number as y
steps:
  - show: [try-it, swap-table]
    point: classSlider
    controls: [train, sourceButtons, classReading, tMeaning, tSliders, sMeaning]
    then: [accuracy]
    start: [data adult age, fresh steps=600]
    text: >-
      The target need not be a class. Here it is a person's age in the census table, in years. t learns to predict it from
      the other columns, and s keeps the rest.
    question: How much of the variation in age can t explain?
    choices: [None of it, About half, Nearly all]
    answer: 2
    do: [train]
    outcome: >-
      R² is {r2}. Now drag the t slider, which is in years: the row changes in what the model associates with age. That is no
      causal effect. A number has no H(Y) to reach, so the plots show none.
    claims: [r2 > 0.35, r2 < 0.65]
