# Run from this folder: llamafactory-cli train train.yaml
# The recipe of AesEval-Bench (arXiv 2603.01083). The last block is not from the paper: fit it to your GPUs.
model_name_or_path: Qwen/Qwen2.5-VL-7B-Instruct
template: qwen2_vl
stage: sft
do_train: true
finetuning_type: full
freeze_vision_tower: true
learning_rate: 1.0e-6
lr_scheduler_type: cosine
warmup_ratio: 0.03
bf16: true
flash_attn: fa2

dataset_dir: .
dataset: design_flaws_train
output_dir: model
image_max_pixels: 1048576
cutoff_len: 8192
num_train_epochs: 1.0
per_device_train_batch_size: 1
gradient_accumulation_steps: 8
