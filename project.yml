title: "Slot filling with spacy-domainless"
description: >-
  Trains, scores and packages a slot filler on the bundled starter corpus, a public corpus or your
  own data. Variables follow the project's folder:
  `python -m spacy project run all . --vars.corpus massive --vars.name massive`.

vars:
  # starter, massive, snips, topv2, sgd, or the path of your own file or folder
  corpus: "starter"
  # Where the public corpora come from: a URL or a local folder with the same layout
  mirror: "https://raw.githubusercontent.com"
  # Names the output folders and the package
  name: "slots"
  version: "0.1.0"
  lang: "en"
  # auto, or the name or path of a config. auto takes base for small English data if it can.
  preset: "auto"
  seed: 0
  pretraining_steps: 4000

# The public corpora are pinned in spacy_domainless/corpora/checksums.tsv instead:
# `spacy project assets` cannot choose one corpus, and exits 0 after a bad download.
assets:
  - dest: "assets/starter"
    description: "The bundled starter corpus: model-labelled, for trying things out"

workflows:
  all: [fetch, convert, train, evaluate, package, show]
  paper: [fetch, convert, compare]
  pretrain: [fetch-pretraining, train-adapter]

commands:
  - name: fetch
    help: "Download a public corpus into assets/downloads and verify its checksums"
    script:
      - 'python scripts/prepare.py fetch "${vars.corpus}" "${vars.mirror}"'
    deps: ["spacy_domainless/corpora/checksums.tsv"]
    no_skip: true

  # Never skipped, since the corpus may be any path. Unchanged data gives unchanged outputs, and
  # the later steps are then skipped.
  - name: convert
    help: "Write the corpus as train, dev and test files of JSON Lines"
    script:
      - 'python scripts/prepare.py convert "${vars.corpus}" corpus/${vars.name} ${vars.lang}'
    deps: ["scripts/prepare.py"]
    outputs:
      - "corpus/${vars.name}/train.jsonl"
      - "corpus/${vars.name}/dev.jsonl"
      - "corpus/${vars.name}/test.jsonl"
    no_skip: true

  - name: train
    help: "Train the schema predictor and the slot tagger"
    script:
      - >-
        python -m spacy domainless train corpus/${vars.name}/train.jsonl
        --dev corpus/${vars.name}/dev.jsonl --output training/${vars.name}
        --lang ${vars.lang} --preset ${vars.preset} --seed ${vars.seed}
    deps:
      - "corpus/${vars.name}/train.jsonl"
      - "corpus/${vars.name}/dev.jsonl"
      - "spacy_domainless/configs"
    outputs: ["training/${vars.name}"]

  - name: evaluate
    help: "Score the pipeline on the test split"
    script:
      - >-
        python -m spacy domainless evaluate training/${vars.name} corpus/${vars.name}/test.jsonl
        --output metrics/${vars.name}.json
    deps: ["training/${vars.name}", "corpus/${vars.name}/test.jsonl"]
    outputs: ["metrics/${vars.name}.json"]

  - name: package
    help: "Build wheels of the pipeline and of the plugin that runs it"
    script:
      - "python scripts/package.py training/${vars.name} packages/${vars.name} ${vars.name} ${vars.version}"
    deps: ["training/${vars.name}"]
    outputs: ["packages/${vars.name}"]

  - name: show
    help: "Print a few tagged queries, an off-topic one, and one under two sets of permitted slots"
    script:
      - "python scripts/show.py training/${vars.name} corpus/${vars.name}/test.jsonl"
    deps: ["training/${vars.name}", "corpus/${vars.name}/test.jsonl"]

  - name: compare
    help: "Compare the paper's methods on this corpus (needs the extra `paper`)"
    script:
      - "python -m spacy domainless paper corpus/${vars.name} metrics/${vars.name}-paper --lang ${vars.lang}"
    deps: ["corpus/${vars.name}"]
    outputs: ["metrics/${vars.name}-paper"]

  - name: fetch-pretraining
    help: "Download the encoder, and the training splits of the corpora that pretraining reads"
    script:
      - 'python scripts/pretrain.py fetch "${vars.mirror}"'
    no_skip: true

  - name: train-adapter
    help: "Pretrain the adapter and the slot network, or go on from a checkpoint (needs the extra `pretrain`)"
    script:
      - "python scripts/pretrain.py train training/pretraining ${vars.pretraining_steps} ${vars.seed}"
    deps: ["assets/schemas", "assets/pretraining"]
    outputs: ["training/pretraining/english.safetensors"]
