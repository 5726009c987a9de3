# Tune the bundled model on your own rows. It needs --data, and nothing fetched.
family: replay
encoder: bundled
seed: 1
epochs: 8
enough_rows: 1600
hate_share: 0.4
train_layers: 8
learning_rate: 1.5e-4
batch_tokens: 512
noise_share: 0.05
# Part of the change is undone. With less, flags on chat can pass 3 in 1,000.
start_share: 0.35

# Our own rows, which keep the starting model's scores.
replay:
  written: 700
  code: 200
  taunt: 120
  terse_hate: 80
  casual_hate: 80
  near_miss: 300
  rare_word: 40
  retold_hate: 40
  reply: 240

first_stage:
  epochs: 3
  learning_rate: 1.0e-3
  batch_tokens: 1024

flags_per_thousand: 1.8
