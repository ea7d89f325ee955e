title: The price of β
steps:
  - page: claims
    show: [information-plane]
    point: plane
    controls: [train]
    start: [fresh vib steps=1000 beta=0.001]
    text: >-
      The usual bottleneck has one code, and pays β for each unit of the image that it keeps. This run has a tiny β.
      The star marks the ideal: all of the digit, and nothing else.
    question: Where will the run end?
    choices: [On the star, Far to its right, Far below it]
    answer: 2
    do: [train]
    outcome: It predicts well, with I(T;Y) = {i_ty}, but keeps {i_xt} of the image where {h_y} would do.
    claims: [i_ty > 1.9, i_xt > 3.5]

  - page: claims
    show: [information-plane]
    point: plane
    controls: [train]
    start: [fresh vib steps=1000 beta=0.5]
    text: So we raise the price, to β = 0.5.
    question: Does it reach the star now?
    choices: [It does, "No, it keeps as much as before", "No, it loses part of the digit"]
    answer: 3
    do: [train]
    outcome: I(X;T) fell to {i_xt}, but I(T;Y) fell too, to {i_ty}. The penalty cannot tell the digit from the handwriting.
    claims: [i_xt < 2.4, i_ty < 1.95, accuracy > 0.5]

  - page: claims
    show: [information-plane]
    point: plane
    controls: []
    text: >-
      Finding a good β takes many runs, so we have recorded eight.
      The point that is here already is the paper's objective, lowered by our upper bounds.
    question: Will some β land on the star?
    choices: [One in the middle will, The curve bends past it]
    answer: 2
    do: [compare recorded]
    outcome: >-
      As β grows, I(X;T) falls from {low_beta_i_xt} to {high_beta_i_xt}, and I(T;Y) from {low_beta_i_ty} to {high_beta_i_ty}.
      Our run has {i_xt} and {i_ty}, which is closer to the star. It charges t only for what it holds beyond the digit that it reads.
      That charge has a weight too. We leave it at 1, and a much larger one costs prediction.
    claims: [low_beta_i_xt > 3.5, high_beta_i_ty < 1.8, i_xt < 2.6, i_ty > 2]
