"""to_gguf.py FOLDER TARGET: converts a SmolLM2 or BERT checkpoint for llama.cpp."""

import json
import pathlib
import sys

import gguf
import ml_dtypes  # noqa: F401  Lets NumPy read bfloat16.
from safetensors.numpy import load_file


def convert(source: pathlib.Path, target: str) -> None:
    config, tokenizer = (json.loads((source / f"{name}.json").read_bytes()) for name in ("config", "tokenizer"))
    bert, layers = config["model_type"] == "bert", config["num_hidden_layers"]
    out = gguf.GGUFWriter(target, config["model_type"])
    out.add_block_count(layers)
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_head_count(config["num_attention_heads"])

    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    out.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])
    if bert:
        out.add_layer_norm_eps(config["layer_norm_eps"])
        out.add_causal_attention(False)
        out.add_token_type_count(config["type_vocab_size"])
        out.add_tokenizer_model("bert")
        # WordPiece marks the rest of a word; llama.cpp marks its start.
        tokens = [t if t in special else t[2:] if t.startswith("##") else "\u2581" + t for t in tokens]
    else:
        out.add_head_count_kv(config["num_key_value_heads"])
        out.add_layer_norm_rms_eps(config["rms_norm_eps"])
        out.add_rope_freq_base(config["rope_theta"])
        out.add_tokenizer_model("gpt2")
        out.add_tokenizer_pre("smollm")
    out.add_token_list(tokens)
    gguf.SpecialVocab(source, load_merges=not bert).add_to_gguf(out)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.BERT if bert else gguf.MODEL_ARCH.LLAMA, layers)
    for name, tensor in load_file(source / "model.safetensors").items():
        if name.startswith(("pooler.", "embeddings.position_ids")):
            continue
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # llama.cpp rotates neighbouring rows of a head, where Transformers rotates its two halves.
            half = config["hidden_size"] // config["num_attention_heads"] // 2
            tensor = tensor.reshape(-1, 2, half, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        precision = "float32" if bert or tensor.ndim == 1 else "float16"
        out.add_tensor(names.get_name(name, try_suffixes=(".weight", ".bias")), tensor.astype(precision))
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()


if __name__ == "__main__":
    convert(pathlib.Path(sys.argv[1]), sys.argv[2])
