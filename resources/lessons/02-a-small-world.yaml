title: A world small enough to add up
steps:
  - page: exact
    show: [world, exact-figures]
    controls: [exactTerms]
    start: ["exact weights=0,0,0"]
    text: >-
      Here are 24 pictures: four kinds in six sizes. The label names the kind. Each code is a table that gives every picture a state,
      so we can add its information up. Both tables are still random. Now we switch on the three terms of the paper's objective.
    question: How will t group the pictures?
    choices: [By their kind, By their size, It tells all 24 apart]
    answer: 1
    do: ["exact weights=1,1,1"]
    outcome: t holds {exact_i_xt}, and all of it is about the label, which has {exact_h_y}. That is what the paper proves.
    claims: [exact_i_xt < 1.387, exact_i_ty > 1.385, exact_i_st < 0.001]

  - page: exact
    show: [world, exact-plane]
    controls: [exactTerms]
    point: exactBeta
    start: [exact objective=ib beta=0.02]
    text: The ordinary bottleneck has no s. It pays β for each nat that t keeps. At a β of 0.02 it finds the same t.
    question: What does a β of 0.9 lose?
    choices: [Most of the label, A little of the label, None of the label]
    answer: 3
    do: [exact beta=0.9]
    outcome: >-
      t still tells {exact_i_ty} of the label. Where the picture fixes the label, every β below 1 has this optimum.
      So with clean labels, the bottleneck's optimum needs no tuning either.
    claims: [exact_i_ty > 1.385, exact_i_xt < 1.387]

  - page: exact
    show: [world, exact-figures]
    controls: [startAgain]
    point: exactStates
    text: >-
      No term of the paper's objective asks t to be small. It only asks that t shares nothing with s.
      Now s gets two states, which are too few for six sizes.
    question: What becomes of t?
    choices: [It stays as small, It keeps some of the size, It loses the label]
    answer: 2
    do: [exact s-states=2]
    outcome: >-
      t holds {exact_i_xt}, where {exact_h_y} would do. It began with some of everything, and shed only what s took up.
      The rest costs nothing, so each start keeps another amount.
    claims: [exact_i_xt > 1.45, exact_i_ty > 1.385, exact_i_st < 0.001]

  - page: exact
    show: [world, exact-plane]
    controls: [exactToolbar, exactObjective]
    point: exactNoise
    start: [exact label-noise=0.2]
    text: >-
      Now a fifth of the labels are drawn at random. DisenIB still finds the corner of the curve, with no β to choose.
    question: Does the bottleneck find it too, at a β of 0.5?
    choices: [It finds the corner, It keeps too much, It gives up some of the label]
    answer: 3
    do: [exact objective=ib beta=0.5]
    outcome: t tells {exact_i_ty} of the label, where {exact_i_xy} can be had. With noisy labels, β matters.
    claims: [exact_i_ty < 0.7, exact_i_xy > 0.79]

  - page: exact
    show: [world, exact-figures]
    controls: [exactToolbar, exactNoise]
    point: exactStates
    start: [exact label-noise=0.3]
    text: With 30% at random, DisenIB still keeps the label in t. But its s has only six states, and now we give it 24.
    question: What does the larger s do to t?
    choices: [t stays as it is, t grows, t is emptied]
    answer: 3
    do: [exact s-states=24]
    outcome: >-
      t holds {exact_i_xt}. A noisy label names the picture badly, so s gains by taking the kind too, and the third term then
      drives the kind out of t. The size of s is a setting that matters, as β does.
    claims: [exact_i_xt < 0.001, exact_i_xsy > 3.17]

  - page: exact
    show: [world, exact-plane]
    controls: [exactToolbar, exactObjective]
    point: exactOverlap
    start: [exact overlap=0.5 objective=ib beta=0.01]
    text: >-
      Now the kinds overlap: the larger a picture is, the more often it has the next kind's label.
      So the size tells something of the label, and the bottleneck keeps it at a low β.
    question: Does DisenIB keep all of the label too?
    choices: [It keeps all of the label, It loses some of the label]
    answer: 2
    do: [exact objective=disenib]
    outcome: >-
      t tells {exact_i_ty} of the label, where {exact_i_xy} can be had. The size is in s, so t may not have it.
      No code has all of the label and none of the size, so DisenIB too must trade.
    claims: [exact_i_ty < 0.83, exact_i_xy > 0.91, exact_i_st < 0.001]

  - page: exact
    show: [world]
    controls: [startAgain]
    start: ["exact weights=0,0,0"]
    text: With clean labels, s will tell the six sizes of each kind apart. A swap keeps the state of s, and changes the kind.
    question: Does one state of s mean the same size in every row?
    choices: [It means the same size, It may mean any size]
    answer: 2
    do: ["exact weights=1,1,1"]
    outcome: >-
      Each row uses all six states, in an order of its own. Every order has the same figures, so nothing in the objective makes a swap
      keep the style. Where a network's swaps do keep it, that has another cause, such as our pose.
    claims: [exact_i_xsy > 3.177, exact_i_st < 0.001]

  - page: exact
    show: [estimates]
    controls: []
    point: sampleCount
    text: >-
      On real pictures nothing can be added up, so the program estimates. Here it estimates a channel whose information is known.
      Up to a few nats, the two bounds agree, and are right. Move the slider: the lower bound never passes ln N, and the two then part.
