title: The ten-minute talk
steps:
  - title: The question
    show: [try-it]
    controls: []
    start: [source 3]
    text: >-
      This image tells you two things: which digit it is, and how someone writes. Can a network pull the two apart?


      This one squeezes each image into two short lists of numbers, t and s. It then draws the image again from those lists alone.


      In training it is told which digit each image shows. We also give it three measures of the ink: slant, thickness and width.

  - title: The first code
    show: [try-it]
    controls: []
    then: [classReading, tMeaning, tSliders]
    start: [source 3]
    text: Such a list of numbers is called a code. We will change the code t, and leave s as it is.
    question: What will the network draw?
    choices: [A smudge, The same digit in another hand, Another digit in the same hand]
    answer: 3
    do: [glide 7]
    outcome: The {source_class} has become a {redrawn_class}, with the same pen and the same slant. So t holds which digit it is.
    claims: [source_class = 3, redrawn_class = 7]

  - title: The second code
    show: [try-it]
    controls: [classReading, tMeaning, tSliders]
    then: [try-it, swap-grid, sMeaning, sSliders, swapRate]
    start: [source 3]
    text: That leaves the handwriting to s. We will take the s of one image, and draw each of the ten digits with it.
    question: How many will come out as the digit that we ask for?
    choices: [Only the digit of that image, About half, Nearly all]
    answer: 3
    do: [slide 1 0.9, slide 2 0.2]
    outcome: >-
      Each row of the grid is one s, and the first follows the sliders. Such a picture is called a swap.
      A separate network reads {swap_accuracy} of them as the digit that we asked for.
    claims: [swap_accuracy > 0.97, redrawn_class = 3]

  - title: Counting what a code holds
    show: [try-it]
    controls: [classReading, tMeaning, tMap, sMeaning, sMap]
    then: [styleGauge, leakGauge]
    start: [source 3]
    text: >-
      On the maps, each dot is an image in the colour of its digit. t sorts the colours, and s mixes them.


      To put a number on that, we count information in nats. Naming one of two things takes 0.69 nats, and each doubling adds as much again.
    question: How many nats does it take to name one of ten digits?
    choices: [About 1, About 2.3, About 7]
    answer: 2
    outcome: >-
      It takes {h_y}, and we write that H(Y). The two gauges show what has strayed into the wrong code.
      The style left in t is {style_in_t}, and the digit left in s is {noiseless_leak}. Both are small.
    claims: [h_y > 2.25, h_y < 2.31, style_in_t < 0.25, noiseless_leak < 0.15]

  - title: What training asks for
    show: [try-it]
    point: objective
    controls: [classReading, tMeaning, tMap, styleGauge, sMeaning, sMap, leakGauge]
    then: [separator]
    start: [source 3]
    text: >-
      I(A;B) is how many nats A tells about B. X is the image, and Y is its digit.


      The framed objective has three terms. t should name the digit. s and the digit should draw the image again. And t and s should share nothing.
    question: Which term stops t from keeping the handwriting too?
    choices: [The first, The second, The third]
    answer: 3
    outcome: >-
      The paper reasons that s holds the handwriting, so any handwriting in t would be shared, and I(S;T) charges for it.
      This run takes a shorter way, which is ours. It charges t for all handwriting, as if s held all of it.

  - title: Training it live
    show: [try-it, information]
    point: informationPlot
    controls: [objective, separator, train, classReading, tMeaning, tMap, styleGauge, sMeaning, sMap, leakGauge]
    start: [fresh steps=1200]
    text: >-
      This network has learned nothing yet. The blue curve, I(T;Y), will show what t tells of the digit.
      The green one, I(X;T), will show all that t tells of the image.


      The third term is switched on only after a tenth of the run.
    question: What will the green curve do?
    choices: [Climb and stay high, "Climb, and then fall to H(Y)", Stay below the blue one]
    answer: 2
    do: [train]
    outcome: >-
      At first t took all that it could. Then the third term squeezed it, and its map shrank to ten points.
      I(X;T) ends at {i_xt} and I(T;Y) at {i_ty}, so t holds the digit and little else.
    claims: [i_xt < 2.5, i_ty > 2.05]

  - title: Without the third term
    show: [try-it, swap-grid]
    point: independence
    controls: [objective, separator, classReading, tMeaning, tMap, styleGauge, sMeaning, sMap, leakGauge, swapRate]
    start: [source 3]
    text: The framed switch has three ways to keep t and s apart, and we have recorded a run of each. First we leave the third term out.
    question: Which gauge will rise?
    choices: [Only the one for t, Only the one for s, Both]
    answer: 3
    do: [open recorded-twin]
    outcome: >-
      The style left in t is now at least {style_in_t}, and the digit left in s is {noiseless_leak}.
      The colours part on the map of s, and only {swap_accuracy} of the swaps work. Only the third term was changed.
    claims: [style_in_t > 3, noiseless_leak > 1.3, swap_accuracy < 0.85]

  - title: The paper's way, and ours
    show: [try-it]
    point: independence
    controls: [objective, separator, classReading, tMeaning, tMap, styleGauge, sMeaning, sMap, leakGauge]
    then: [try-it, information, leak]
    start: [open recorded-twin]
    text: >-
      I(S;T) cannot be computed directly. The paper trains a critic, a network that tries to match each s to its t. The codes learn to stop it.


      What you saw before was our way. It splits an upper bound on I(S;T) into a part for t and a part for s, and needs no critic.
    question: How much of the digit will the critic leave in s?
    choices: [None of it, About a third, Nearly all]
    answer: 2
    do: [open recorded-critic]
    outcome: >-
      It leaves {noiseless_leak} of {h_y}. t shrinks to {i_xt}, but mostly because the paper
      also penalises large values of t. The objective is the paper's, and the clean s is our addition.
    claims: [noiseless_leak > 0.55, noiseless_leak < 1.15, i_xt < 2.8]

  - title: The price of β
    page: claims
    show: [information-plane]
    controls: []
    text: >-
      Before the paper, a bottleneck had only t, and paid a price β for each nat of I(X;T). The best known is called VIB.


      Here each run is a point. The star is the ideal, all of the digit and nothing else. The point beside it is our run.
    question: Will VIB reach the star, at some price?
    choices: ["Yes, at a middling one", "No, its runs bend past it"]
    answer: 2
    do: [compare recorded]
    outcome: >-
      At a low price t keeps the handwriting, and at a high one it loses part of the digit.
      Our run comes closer, because it charges nothing for naming a digit. Its term has a weight too, which we leave at 1.
    claims: [low_beta_i_xt > 3.5, high_beta_i_ty < 1.8, i_xt < 2.5, i_ty > 2.1]

  - title: Your hand
    page: handwriting
    show: [pad, seen]
    point: pad
    controls: []
    then: [all-classes]
    text: Let a volunteer write one digit in the framed square. The network has never seen this hand.
    question: Can it write the other nine digits with that slant and that pen?
    choices: ["Yes, from the s of that one digit", "No, it must see each of them first"]
    answer: 1
    outcome: The framed digit is yours. The network drew the other ten from its s.
    claims: [swap_accuracy > 0.97]

  - title: What to remember
    show: [try-it]
    controls: [objective, separator, independence, sourceButtons, classReading, tMeaning, tSliders, tMap, styleGauge, sMeaning, sSliders, sMap, leakGauge]
    text: >-
      1. Give the rest of the image a code of its own, and ask the two codes to share nothing.


      2. That objective is least when t holds the digit and nothing else. This is the paper's idea.


      3. Its critic gets part of the way. Upper bounds, our addition, clean each code on its own, and get much closer.


      4. Measure what a code holds. Good pictures do not prove that it is clean.
