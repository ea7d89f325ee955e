title: A census table
steps:
  - title: Dropping a column is not enough
    show: [try-it, swap-table]
    point: swapTable
    controls: [train, sourceButtons, classReading, tMeaning, sMeaning]
    then: [accuracy, tSliders]
    hide: [swapTable, redrawnRow]
    start: [data adult sex income, fresh steps=300]
    text: >-
      These are 48,842 people from the 1994 US census. We have dropped the columns for sex and for income.
      Two in three are men, so always guessing "male" is right that often.
    question: How often can sex still be read from the other columns?
    choices: [No more often than by guessing, About 85% of the time, For every person]
    answer: 2
    do: [train]
    outcome: >-
      t reads it {accuracy} of the time. The table below shows which columns give it away.
      Dropping a column does not remove what it said.
    claims: [accuracy > 0.82]

  - title: Dropping a column is not enough
    show: [leak, swap-table]
    point: leakPlot
    controls: [train]
    start: [data adult sex income, fresh steps=2400]
    text: >-
      s is trained to keep all of a row but what tells of sex. A probe then tries to read sex from s,
      and another tries to read income, which training never sees.
    question: What do they find?
    choices: [Sex is nearly gone and income is harder to read, Sex is gone and nothing else changes, Both are still there]
    answer: 1
    do: [train]
    outcome: >-
      From the noisy s, sex is read {label_leak_accuracy} of the time, where guessing gives {chance_accuracy}. The price: income is
      read {attribute_from_s} of the time, against {attribute_from_input} from the table. An audit is no proof of fairness or
      privacy. Without its noise, s still gives {noiseless_leak_accuracy}.
    claims: [label_leak_accuracy < 0.74, attribute_from_s < attribute_from_input, attribute_from_s > 0.8]

  - title: A number as y
    show: [try-it, swap-table]
    point: classSlider
    controls: [train, sourceButtons, classReading, tMeaning, tSliders, sMeaning]
    then: [accuracy]
    start: [data adult age, fresh steps=600]
    text: >-
      The target need not be a class. Here it is a person's age in the census table, in years. t learns to predict it from
      the other columns, and s keeps the rest.
    question: How much of the variation in age can t explain?
    choices: [None of the variation, About half of it, Nearly all of it]
    answer: 2
    do: [train]
    outcome: >-
      R² is {r2}. Now drag the t slider, which is in years: the row changes in what the model associates with age. That is no
      causal effect. A number has no H(Y) to reach, so the plots show none.
    claims: [r2 > 0.35, r2 < 0.65]
