title: Break the model
steps:
  - show: [side-by-side]
    point: term1
    controls: [objective, accuracy, redrawnGauge, styleGauge, leakGauge]
    start: [pin]
    text: >-
      We have pinned the recorded run on the left, and will break the one on the right.
      First we switch off the first term, which asks t to name the digit.
    question: What does t hold then?
    choices: [t holds nothing, t holds the handwriting, All of the image]
    answer: 1
    do: [try prediction_weight=0]
    outcome: >-
      t holds {i_xt}. Nothing fills it, and the third term still squeezes it.
      s now holds at least {noiseless_leak} of the digit. An empty t shares nothing with any s, so the third term no longer cleans it.
    claims: [i_xt < 0.05, noiseless_leak > 1.3]

  - show: [side-by-side]
    point: term2
    controls: [objective, accuracy, redrawnGauge, styleGauge, leakGauge]
    start: [pin]
    text: Now we switch off the second term, which asks s to redraw the image.
    question: Does t grow, with no s to take the handwriting?
    choices: [t takes the handwriting, t stays small]
    answer: 2
    do: [try reconstruction_weight=0]
    outcome: >-
      t still holds {i_xt}, since our upper bound charges it for all handwriting, whether s holds that or not.
      In the small world, where I(S;T) is exact, t does grow. Only the second gauge shows that this run is broken.
    claims: [i_xt < 2.5, redrawn < 0.1, noiseless_leak < 0.15, accuracy > 0.98]

  - show: [side-by-side]
    point: term3
    controls: [objective, accuracy, redrawnGauge, styleGauge, leakGauge]
    start: [pin]
    text: Now we switch off the third term, which charges for whatever s and t have in common.
    question: What happens to the swap grid?
    choices: [It gets better, It stays as it is, Many pictures go wrong]
    answer: 3
    do: [try way=none]
    outcome: >-
      s now holds at least {noiseless_leak} of the digit, and only {swap_accuracy} of the swaps work.
      In a swap, s asks for one digit and t for another. t has swollen too, to at least {i_xt}.
    claims: [noiseless_leak > 1.3, swap_accuracy < 0.85, i_xt > 4]

  - show: [side-by-side]
    point: s_size_knob
    controls: [liveToolbar, s_size_knob, accuracy, redrawnGauge, styleGauge, leakGauge]
    start: [pin]
    text: All three terms are on again. We narrow s from nine numbers to two, and train.
    question: Which gauge gets worse?
    choices: [The accuracy, How much is redrawn, The digit left in s]
    answer: 2
    do: [try s_size=2]
    outcome: >-
      Redrawn falls to {redrawn}, while s leaks only {noiseless_leak}.
      A code that holds little also leaks little, so always read the two gauges together.
    claims: [redrawn < 0.45, noiseless_leak < 0.12, accuracy > 0.98]

  - show: [side-by-side]
    point: label_noise_knob
    controls: [liveToolbar, label_noise_knob, accuracy, redrawnGauge, styleGauge, leakGauge]
    start: [pin]
    text: Now 30% of the labels are drawn at random, in training and in the test.
    question: How much can t tell of such a label?
    choices: [As much as before, About half as much, Nothing of the label]
    answer: 2
    do: [try label_noise=0.3]
    outcome: >-
      No code can tell more than about 1.1 nats of it, and the plot marks that ceiling. This t tells {i_ty}.
      It still holds {i_xt}, which is the true digit and little else.
    claims: [i_ty > 0.8, i_ty < 1.16, i_xt > 2.1, i_xt < 2.6]
