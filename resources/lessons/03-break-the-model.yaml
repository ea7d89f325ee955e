title: Leave the I(S;T) term out
steps:
  - show: [leak, swap-grid]
    point: leakPlot
    controls: [independence]
    then: [swapRate]
    hide: [leakPlot, swap-grid]
    text: >-
      One term of the paper's objective, I(S;T), charges for whatever s and t have in common.
      This run lowers an upper bound on it, which is our addition.
      To check it, a separate network tries to name the digit from s alone.
    question: After training with that term, how much of the digit is left in s?
    choices: [Little of it, Nearly all of it]
    answer: 1
    outcome: It finds {i_st_audit} of {h_y}, and {swap_accuracy} of the swaps work.
    claims: [i_st_audit < 0.15, swap_accuracy > 0.97]

  - show: [leak, swap-grid]
    point: independence
    controls: [swapRate]
    hide: [leakPlot]
    text: Now we look at a run that was trained without that term. Everything else is the same.
    question: What happens to the swap grid?
    choices: [It gets better, Nothing, Many pictures go wrong]
    answer: 3
    do: [open recorded-twin]
    outcome: >-
      s now holds at least {i_st_audit} of the digit, and only {swap_accuracy} of the swaps work.
      The pixels mix the digit with the handwriting, so s takes both unless something parts them. In a swap, s then asks for one digit and t for another.
    claims: [i_st_audit > 1.3, swap_accuracy < 0.85]

  - show: [information, leak]
    point: informationPlot
    controls: [train, speed]
    start: [fresh steps=1000 independence_weight=0]
    text: One more run without the term. This time, watch t.
    question: Does t suffer too?
    choices: [It predicts much worse, It keeps much more of the image, Hardly at all]
    answer: 2
    do: [train]
    outcome: >-
      The accuracy is {accuracy}, but I(X;T) is at least {i_xt}, where the digit takes {h_y}.
      So the term cleans both codes. In our way it has a separate part for each, and t would shrink even if s held nothing.
    claims: [accuracy > 0.94, i_xt > 4]
