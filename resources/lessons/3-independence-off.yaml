title: Switch Independence off
steps:
  - show: [leak, swap-grid]
    point: leakPlot
    hide: [leakPlot]
    text: >-
      One term of the objective, I(S;T), punishes whatever s and t have in common.
      To check it, a separate network tries to name the digit from s alone.
      The framed plot will show what it finds.
    question: After training with that term, how much of the digit is left in s?
    choices: [Little of it, Nearly all of it]
    answer: 1
    outcome: It finds {i_st_audit} of {h_y}, and {swap_accuracy} of the swaps work.
    claims: [i_st_audit < 0.25, swap_accuracy > 0.97]

  - show: [leak, swap-grid]
    point: independence
    text: Now we switch that term off, and look at a twin that was trained without it. Everything else is the same.
    question: What happens to the swap grid?
    choices: [It gets better, Nothing, The pictures break up]
    answer: 3
    do: [open recorded-twin]
    outcome: >-
      s now holds at least {i_st_audit} of the digit, and only {swap_accuracy} of the swaps work.
      The digit helps to redraw an image, so s takes it unless something stops it. In a swap, s then asks for one digit and t for another.
    claims: [i_st_audit > 1.3, swap_accuracy < 0.75]

  - show: [information, leak]
    point: informationPlot
    start: [fresh steps=1000 independence_weight=0]
    text: One more run with the term off. This time, watch t.
    question: Does t suffer too?
    choices: [It predicts much worse, It keeps much more of the image, Hardly at all]
    answer: 3
    do: [train]
    outcome: >-
      The accuracy is {accuracy}, and I(X;T) is {i_xt}. In this small model, t is compressed because it is narrow, bounded and noisy.
      The I(S;T) term cleans s.
    claims: [accuracy > 0.94, i_xt < 2.6]
