title: "Watch it learn: I(T;Y), I(X;T) and H(Y)"
steps:
  - show: [information, try-it]
    point: informationPlot
    controls: [classReading, tMeaning, tMap, sMeaning]
    then: [accuracy]
    start: [fresh steps=1000]
    text: >-
      This network has not trained yet. The dashed line, H(Y), is how much there is to know about the digit.
      I(T;Y) is how much of that the code t tells.
    question: How often does this t name the right digit?
    choices: [One time in ten, About half of the time, Almost always]
    answer: 1
    outcome: >-
      Naming one of ten digits takes {h_y}. The untrained t is right for {accuracy} of the images, no better than a guess.
      So I(T;Y) starts at nothing.
    claims: [i_ty < 0.3, accuracy < 0.3]

  - show: [information, try-it]
    point: train
    controls: [train, speed, classReading, tMeaning, tMap, sMeaning]
    then: [accuracy]
    start: [fresh steps=1000]
    text: Train shows the network a batch of images at each step, and corrects it a little.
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
