title: The ten-minute talk
steps:
  - title: The question
    show: [try-it]
    controls: []
    start: [source 3]
    text: >-
      This image tells you two things: which digit it is, and how someone writes.


      Can a network keep all of the first, and none of the second?

  - title: The bottleneck
    show: [bottleneck-map]
    controls: []
    start: [try vib beta=0.001]
    text: >-
      A network squeezes each image into a code, t. Each dot is one image.
      We count information in nats. Naming one of two things takes 0.69.
    question: How many nats name one of ten digits?
    choices: [About 1 nat, About 2.3 nats, About 7 nats]
    answer: 2
    outcome: It takes {h_y}. But this t holds at least {i_xt}, so most of it is handwriting.
    claims: [h_y > 2.25, h_y < 2.31, i_xt > 4.7]

  - title: Its price
    show: [bottleneck-map, bottleneck-plane]
    point: betaSlider
    controls: [betaSlider]
    hide: [bottleneckPlane]
    start: [try vib beta=0.001]
    text: So the bottleneck charges a price, β, for each nat in t. We raise that price.
    question: What does t give up?
    choices: [Only the handwriting, Part of the digit too]
    answer: 2
    do: [try vib beta=0.5]
    outcome: >-
      t shrinks to {i_xt}, but tells only {i_ty} of the digit.
      The plot has all that t holds across, and what it tells of the digit upwards. The star is the ideal, and no β reaches it.
    claims: [i_xt < 2.4, i_ty < 1.95]

  - title: The paper's idea
    page: exact
    show: [world, exact-figures]
    controls: [exactTerms]
    start: ["exact weights=0,0,0"]
    text: >-
      Charge no price. Ask t to name the label, ask a second code s to redraw the picture, and let the two share nothing.
      These 24 pictures are so few that all figures are exact.
    question: How will t group the pictures?
    choices: [By their kind, By their size, It tells all 24 apart]
    answer: 1
    do: ["exact weights=1,1,1"]
    outcome: t holds {exact_i_xt}, which is the label and no more. The paper proves this.
    claims: [exact_i_xt < 1.387, exact_i_ty > 1.385, exact_i_st < 0.001]

  - title: Why s is needed
    page: exact
    show: [world, exact-figures]
    controls: []
    text: Nothing asks t to be small. Now s gets only two states, for six sizes.
    question: What becomes of t?
    choices: [It stays as small, It keeps some of the size, It loses the label]
    answer: 2
    do: [exact s-states=2]
    outcome: t holds {exact_i_xt}, where {exact_h_y} would do. It sheds only what s takes up.
    claims: [exact_i_xt > 1.45, exact_i_ty > 1.385, exact_i_st < 0.001]

  - title: Real networks
    show: [try-it]
    controls: []
    then: [classReading, tMeaning, tSliders, sMeaning, sSliders]
    start: [source 3]
    text: These networks make t and s from real digits. We change t, and keep s.
    question: What will they draw?
    choices: [A smudge, A 3 in another hand, Another digit in this hand]
    answer: 3
    do: [glide 7]
    outcome: The {source_class} is now a {redrawn_class}, with the same pen. We help s by teaching it slant, thickness and width.
    claims: [source_class = 3, redrawn_class = 7]

  - title: Training it live
    show: [try-it, information]
    point: informationPlot
    controls: [objective, train, classReading, tMeaning, tMap, styleGauge, sMeaning, sMap, leakGauge]
    start: [fresh steps=1200]
    text: The green curve will show all that t holds. The third term begins after a tenth of the run.
    question: What will that curve do?
    choices: [Climb and stay high, "Climb, and then fall", Never climb]
    answer: 2
    do: [train]
    outcome: It ends at {i_xt}, and {i_ty} of that is the digit.
    claims: [i_xt < 2.5, i_ty > 2.05]

  - title: Without the third term
    show: [try-it, swap-grid]
    point: term3
    controls: [objective, classReading, tMeaning, tMap, styleGauge, sMeaning, sMap, leakGauge, swapRate]
    start: [source 3]
    text: The gauges show what strays into the wrong code. We switch the third term off.
    question: Which gauge will rise?
    choices: [The one for t, The one for s, Both gauges]
    answer: 3
    do: [open recorded-twin]
    outcome: t keeps at least {style_in_t} of the style, and s keeps {noiseless_leak} of the digit.
    claims: [style_in_t > 3, noiseless_leak > 1.3, swap_accuracy < 0.85]

  - title: The paper's way, and ours
    page: claims
    show: [information-plane]
    controls: []
    start: [open recorded-critic]
    text: The paper lowers the third term with a critic network. So far you saw our way, which lowers upper bounds.
    question: Which ends nearer to the star?
    choices: [The paper's critic, Our upper bounds]
    answer: 2
    do: [open recorded, compare recorded-critic, compare recorded]
    outcome: Our t holds {i_xt}, and {i_ty} of that is the digit. The objective is the paper's, and this way is our addition.
    claims: [i_xt < 2.5, i_ty > 2.1]

  - title: Your hand
    page: handwriting
    show: [pad, seen]
    point: pad
    controls: []
    then: [all-classes]
    text: Let a volunteer write one digit in the framed square.
    question: Can the model write the others in that hand?
    choices: [One digit is enough, It must see each digit]
    answer: 1
    outcome: It drew all ten from the s of the framed digit. Slant and pen carry over, but loops do not.
    claims: [swap_accuracy > 0.97]

  - title: What to remember
    show: [try-it]
    controls: [objective, separator, independence, sourceButtons, classReading, tMeaning, tSliders, tMap, styleGauge, sMeaning, sSliders, sMap, leakGauge]
    text: >-
      1. A price on t also charges for the digit, and must be tuned.


      2. The paper gives the rest to s, and lets the codes share nothing.


      3. Its critic gets part of the way, and our bounds get closer.


      4. Good pictures prove little. Measure what a code holds.
