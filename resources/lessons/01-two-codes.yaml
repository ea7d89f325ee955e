title: One image, two codes
steps:
  - show: [try-it]
    point: tBox
    controls: []
    then: [classReading, tMeaning, tSliders, accuracy]
    start: [source 3]
    text: >-
      The model boils each image down to two short lists of numbers, t and s, and can redraw the image from them.
      We will move t.
    question: What changes when t moves and s stays?
    choices: [Which digit it is, How it is written, The digit and the hand]
    answer: 1
    do: [glide 7]
    outcome: >-
      The source is a {source_class}, and its copy now reads as a {redrawn_class}, in the same hand.
      t holds which digit it is: from t alone, the model names {accuracy} of new images rightly.
    claims: [source_class = 3, redrawn_class = 7, accuracy > 0.95]

  - show: [try-it]
    point: sBox
    controls: [classReading, tMeaning, tSliders]
    then: [sMeaning, sSliders, reset]
    start: [source 3]
    text: Now we move s.
    question: What changes when s moves and t stays?
    choices: [The digit changes, The hand changes, Nothing changes]
    answer: 2
    do: [slide 1 0.1, slide 2 0.9]
    outcome: >-
      The hand has changed, and the copy still reads as a {redrawn_class}.
      s holds the rest of the image: slant, stroke and shape.
      Now take hold of a stroke in the large picture, and pull.
    claims: [redrawn_class = source_class]

  - show: [try-it]
    point: sBox
    controls: [classReading, tMeaning, tSliders, sMeaning, sSliders]
    then: [swap-grid, swapRate, otherRows]
    text: >-
      We take s from an image, and draw it as all ten digits.
      A separate classifier, which knows nothing of the codes, reads such pictures.
    question: How often does it read the digit that was asked for?
    choices: [One time in ten, About half of the time, Almost always]
    answer: 3
    outcome: >-
      In {swap_accuracy} of these swaps. Each row has the s of the image on its left. Any style goes with any digit, because training keeps the digit out of s.
      That is what disentangled means.
    claims: [swap_accuracy > 0.97]

  - show: [swap-grid]
    controls: []
    then: [showTruth, styleScore]
    text: >-
      It is known who wrote each of these digits. So we can hold a swap against how that person really wrote the digit.
    question: How much of a person's hand does one digit give away?
    choices: [None of the hand, Its slant and weight and width, Every loop and crossbar too]
    answer: 2
    do: [truth]
    outcome: >-
      Under each row are the writer's real digits. Slant, weight and width cross from digit to digit, but loops and crossbars do not.
      A swap is nearer to its own writer's digit than to a stranger's only
      {writer_match} of the time, where guessing gives half. The pose alone, which is our addition, gets nearly as far.
    claims: [writer_match > 0.58, writer_match < 0.8]

  - show: [information, try-it]
    point: train
    controls: [train, speed, classReading, tMeaning, tMap, sMeaning]
    then: [accuracy]
    start: [fresh steps=1000]
    text: >-
      This network has not trained yet. The dashed line, H(Y), is how much there is to know about the digit.
      I(T;Y) is how much of that the code t tells.
    question: How high can I(T;Y) climb?
    choices: [Without limit, Up to H(Y), It stays at nothing]
    answer: 2
    do: [train]
    outcome: >-
      It reached {i_ty}, just under H(Y) = {h_y}. t cannot tell more about the digit than there is to know.
      The accuracy is {accuracy}, and mistakes are only part of the gap. The noise on t also blurs the digit a little.
    claims: [i_ty > 1.9, i_ty < h_y]

  - page: latents
    show: [map-t]
    point: map-t
    controls: []
    text: >-
      I(X;T) is all that t tells about the image, digit and handwriting alike. Here each point is an image, placed by its t.
      Look at how the images of one digit pile up.
    question: How much does this t tell about the image?
    choices: [Less than about the digit, Little more than the digit, Nearly every pixel]
    answer: 2
    outcome: >-
      I(X;T) is {i_xt}, where the digit alone takes {h_y}. t has forgotten nearly everything else.
      That is the bottleneck. The paper's goal is I(X;T) = I(T;Y) = H(Y), which it calls maximum compression.
    claims: [i_xt > i_ty, i_xt < 2.6]
