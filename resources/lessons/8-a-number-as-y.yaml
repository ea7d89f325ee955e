title: A number as y
steps:
  - show: [try-it, swap-grid]
    point: classSlider
    start: [data shapes size, fresh steps=1000 t_channels=0 s_channels=0]
    text: >-
      The target need not be a class. Here it is the size of a shape, in pixels. t learns to predict it, and s keeps the rest.
    question: When the t slider moves, what changes in the picture?
    choices: [Which shape it is, Its size, Its place]
    answer: 2
    do: [train, glide 6]
    outcome: >-
      Each column of the grid has one size, and each row keeps its place and its outline. R² is {r2} from t, and {leak_r2} from s.
      A number has no H(Y) to reach, so the plots show none.
    claims: [r2 > 0.7, leak_r2 < 0.3]
