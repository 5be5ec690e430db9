#include "core/formats/input/python_literal.h"
#include "core/model/codec.h"
#include "tests/support/parsers.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace rubricator {

class ParserTest : public QObject
{
    Q_OBJECT

private slots:
    void damagedInputIsReadOrRefusedWithAReason_data()
    {
        QTest::addColumn<int>("index");
        for (size_t i = 0; i < allParsers().size(); ++i)
            QTest::newRow(allParsers()[i].name.constData()) << int(i);
    }

    void damagedInputIsReadOrRefusedWithAReason()
    {
        QFETCH(int, index);
        const Parser &parser = allParsers()[size_t(index)];
        const QByteArrayList pieces{"",     "\"",   "'",      "[", "}",     "<",
                                    "\n",   "\t",   ",",      "-", "1e999", "99999999999999999999",
                                    "null", "\xff", {1, '\0'}};
        QRandomGenerator random{quint32(index)};
        for (const QByteArray &sample : parser.samples) {
            const Result<> clean = attempt([&] { parser.read(sample); });
            QVERIFY2(clean, qPrintable(errorOf(clean) + u' ' + QString::fromUtf8(sample)));
            for (int round = 0; round < 150; ++round) {
                QByteArray damaged = sample;
                for (int cuts = random.bounded(1, 4); cuts > 0; --cuts)
                    damaged.replace(random.bounded(damaged.size() + 1), random.bounded(4),
                                    pieces[random.bounded(pieces.size())]);
                QVERIFY2(!errorOf(attempt([&] { parser.read(damaged); })).isEmpty(), damaged.constData());
            }
        }
    }

    void aSheetOfTwoBytesIsRefused()
    {
        QVERIFY(!attempt([] { std::ranges::find(allParsers(), QByteArray("workbook"), &Parser::name)->read("<w"); }));
    }

    void pythonLiteralsGiveWhatPythonWould()
    {
        QCOMPARE(jsonBytes(*parsePythonLiteral(u"[{'a': (1, -2.5, None), 'b': True}, 'it\\'s \\x41\\u4e2d\\n',]")),
                 "[{\"a\":[1,-2.5,null],\"b\":true},\"it's A中\\n\"]");
        QCOMPARE(jsonBytes(*parsePythonLiteral(u"['a' 'b']")), "[\"a\",\"b\"]"); // as NumPy prints it
        for (const QString &text : {QString("[citation needed]"), QString("['open"), QString("[1] says so"),
                                    QString(70, u'[') + QString(70, u']')})
            QVERIFY2(!parsePythonLiteral(text), qPrintable(text));
    }
};

RUBRICATOR_SUITE(ParserTest)

} // namespace rubricator

#include "parser_test.moc"
