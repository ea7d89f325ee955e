title: The price of β
steps:
  - show: [bottleneck-map, bottleneck-plane]
    point: betaSlider
    controls: [betaSlider]
    hide: [bottleneckPlane]
    start: [try vib beta=0.03]
    text: >-
      The ordinary bottleneck has one code, and pays β for each nat of the image that it keeps. The rings on the map are the noise on t.
      We make β tiny.
    question: What does t keep then?
    choices: [The digit alone, The digit and much of the hand, Half of the digit]
    answer: 2
    do: [try vib beta=0.001]
    outcome: >-
      It predicts well, with I(T;Y) = {i_ty}, but keeps at least {i_xt} of the image where {h_y} would do.
      The clusters are wider than their rings, so t can tell two images of one digit apart. The star marks the ideal.
    claims: [i_ty > 1.9, i_xt > 3.5]

  - show: [bottleneck-map, bottleneck-plane]
    point: betaSlider
    controls: [betaSlider]
    hide: [bottleneckPlane]
    start: [try vib beta=0.001]
    text: So we raise the price, to β = 0.5.
    question: What does the high price do to t?
    choices: [It leaves exactly the digit, It keeps as much as before, It loses part of the digit]
    answer: 3
    do: [try vib beta=0.5]
    outcome: >-
      I(X;T) fell to {i_xt}, but I(T;Y) fell too, to {i_ty}. Without its noise, t still names {accuracy} of the digits. So it is the noise that now confuses them.
      Move the framed slider, and look for a better price.
    claims: [i_xt < 2.4, i_ty < 1.95, accuracy > 0.95]

  - page: claims
    show: [information-plane]
    point: plane
    controls: []
    text: The point that is here already is the paper's objective, lowered by our upper bounds. We add eight runs of VIB, and the paper's critic.
    question: Will some β land on the star?
    choices: [One in the middle will, The curve bends past it]
    answer: 2
    do: [compare recorded-critic, compare recorded]
    outcome: >-
      As β grows, I(X;T) falls from {low_beta_i_xt} to {high_beta_i_xt}, and I(T;Y) from {low_beta_i_ty} to {high_beta_i_ty}.
      Our run has {i_xt} and {i_ty}, which is closer. In the small world with clean labels, every β below 1 reaches the star.
      So the bend is no law of the bottleneck, but a result of how VIB lowers it.
    claims: [low_beta_i_xt > 3.5, high_beta_i_ty < 1.8, i_xt < 2.6, i_ty > 2]
