title: "Fool it: attacks and outliers"
steps:
  - page: claims
    show: [attacked-image, attack-map]
    point: epsilon
    controls: []
    start: [source 3, attack 0]
    text: >-
      t keeps little but the digit, so small changes to the image should not matter.
      An attack picks the worst such change. ε limits it: at 0.15, no pixel moves by more than 15% of white.
    question: At ε = 0.15, what does the model read?
    choices: [Still a 3, Another digit]
    answer: 2
    do: [attack 0.15]
    outcome: >-
      You still see a {source_class}, and the model reads {attacked_class}. Its t has left its cluster.
      Compression says that real images land in a few places. It does not say that those places are far apart in pixels.
    claims: [source_class = 3, attacked_class != 3]

  - page: claims
    show: [attacks]
    point: attacksPlot
    controls: []
    hide: [attacksPlot]
    start: [attack 0.1]
    text: FGSM attacks in one step, and PGD in many small ones. Papers often report FGSM alone.
    question: Which figure should you quote?
    choices: ["FGSM, the higher", "PGD, the lower"]
    answer: 2
    outcome: >-
      At ε = 0.1 the accuracy falls from {accuracy} to {fgsm} under FGSM, and to {pgd} under PGD.
      A model is only as robust as the best attack leaves it. Our Best preset does better, because it trains on attacked images.
    claims: [pgd < fgsm, pgd < 0.5]

  - page: claims
    show: [outliers, roc]
    point: outlierSource
    controls: []
    hide: [outliersPlot, roc]
    text: Here the model is shown pure noise. If it is less sure of noise than of digits, its confidence can raise an alarm.
    question: Can confidence tell every digit from every noise image?
    choices: ["Yes, without fail", "No, the scores overlap"]
    answer: 2
    outcome: >-
      A digit outscores a noise image in {noise_auroc} of the pairs, where a guess gets half.
      t has a place for each digit, and none for "no digit". Try the other outliers in the framed list.
    claims: [noise_auroc < 0.9995]
