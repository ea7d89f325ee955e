title: Two estimates of the leak
steps:
  - show: [leak, swap-grid]
    point: leakPlot
    controls: [train, speed]
    start: [fresh steps=600 way=critic]
    text: >-
      I(S;T) cannot be computed. In the paper a network, the critic, estimates it, and the encoders train to push that estimate down.
      This run does the same. The audit is a second estimate, which nothing trains against.
    question: Which will read lower?
    choices: [The critic, The audit, They will agree]
    answer: 1
    do: [train]
    outcome: >-
      The critic reports {i_st_critic}, and the audit proves at least {i_st_audit}.
      The encoders have learned to hide the digit where this critic does not look.
    claims: [i_st_critic < i_st_audit, i_st_audit > 0.1]

  - show: [leak, swap-grid]
    point: leakPlot
    controls: [train, speed]
    then: [swapRate]
    start: [fresh steps=600 critic_rate=0.000001 way=critic]
    text: Now we give the critic so low a learning rate that it hardly learns.
    question: What will its curve say?
    choices: [That s and t share a lot, That all is well]
    answer: 2
    do: [train]
    outcome: >-
      It reports {i_st_critic}, while s holds at least {i_st_audit} of the digit and only {swap_accuracy} of the swaps work.
      A number that training pushes on is no evidence. Measure with something that it never saw.
    claims: [i_st_critic < 0.3, i_st_audit > 1, swap_accuracy < 0.9]
