"""Turns a Parquet file into what Rubricator imports. It needs pyarrow.

    python3 from_parquet.py train.parquet rubrics.jsonl    one JSON line a row
    python3 from_parquet.py crello.parquet designs         a folder a row, with the row's images beside it
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow.parquet

Row = dict[str, Any]


def class_names(file: Any) -> dict[str, list[str]]:
    """Hugging Face stores classes as numbers, and their names in the schema."""
    metadata = json.loads((file.schema_arrow.metadata or {}).get(b"huggingface", b"{}"))
    names = {}
    for column, feature in metadata.get("info", {}).get("features", {}).items():
        inner = feature.get("feature", feature) if isinstance(feature, dict) else {}
        if isinstance(inner, dict) and isinstance(inner.get("names"), list):
            names[column] = inner["names"]
    return names


def named(value: Any, names: list[str]) -> Any:
    if isinstance(value, list):
        return [named(item, names) for item in value]
    return names[value] if isinstance(value, int) and 0 <= value < len(names) else value


def rows_of(path: Path) -> Iterator[Row]:
    file = pyarrow.parquet.ParquetFile(path)
    names = class_names(file)
    for batch in file.iter_batches(batch_size=64):
        for row in batch.to_pylist():
            yield {key: named(value, names[key]) if key in names else value for key, value in row.items()}


def write_folder(row: Row, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pictures = {"preview": row.pop("preview", None)} | dict(enumerate(row.pop("image", None) or []))
    for name, picture in pictures.items():
        if picture and picture.get("bytes"):
            (folder / f"{name}.png").write_bytes(picture["bytes"])
    (folder / "row.json").write_text(json.dumps(row, default=str), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parquet", type=Path)
    parser.add_argument("output", type=Path, help="a .jsonl file, or a folder for Crello's designs")
    arguments = parser.parse_args()
    if arguments.output.suffix == ".jsonl":
        with arguments.output.open("w", encoding="utf-8") as lines:
            lines.writelines(json.dumps(row, default=str) + "\n" for row in rows_of(arguments.parquet))
    else:
        for number, row in enumerate(rows_of(arguments.parquet)):
            write_folder(row, arguments.output / f"{number:06}")


if __name__ == "__main__":
    main()
