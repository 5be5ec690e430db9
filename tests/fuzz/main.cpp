#include "core/model/error.h"
#include "tests/support/parsers.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDir>
#include <QFile>

using namespace rubricator;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerRunDriver(int *argc, char ***argv, int (*test)(const uint8_t *, size_t));

/// rubricator-fuzz PARSER CORPUS [libFuzzer's flags]
int main(int argc, char **argv)
{
    const Sandbox sandbox;
    const QApplication application(argc, argv);
    Sandbox::setUpApplication();
    static const auto parser = std::ranges::find(allParsers(), QByteArray(argc > 2 ? argv[1] : ""), &Parser::name);
    if (parser == allParsers().end()) {
        for (const Parser &each : allParsers())
            std::puts(each.name.constData());
        return 2;
    }
    const QDir corpus(QApplication::arguments().at(2));
    corpus.mkpath(".");
    for (qsizetype i = 0; i < parser->samples.size(); ++i) {
        if (QFile file(corpus.filePath(QString("sample%1").arg(i))); file.open(QIODevice::WriteOnly))
            file.write(parser->samples[i]);
    }
    argv[1] = argv[0];
    --argc;
    ++argv;
    return LLVMFuzzerRunDriver(&argc, &argv, [](const uint8_t *data, size_t size) {
        std::ignore = attempt([&] { parser->read(QByteArrayView(data, qsizetype(size)).toByteArray()); });
        return 0;
    });
}
