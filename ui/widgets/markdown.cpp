#include "ui/widgets/markdown.h"

#include "core/model/tr.h"
#include "ui/widgets/theme.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

#include <ranges>

namespace rubricator {

namespace {

/// Qt's importer asks for an image while it parses.
class SealedDocument : public QTextDocument
{
protected:
    QVariant loadResource(int, const QUrl &) override { return QImage(1, 1, QImage::Format_Mono); }
};

void disarm(QTextDocument &document)
{
    struct Span {
        int start;
        int length;
        QTextCharFormat format;
    };
    std::vector<Span> spans;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            if (const QTextFragment text = part.fragment();
                text.charFormat().isImageFormat() || text.charFormat().isAnchor())
                spans.push_back({text.position(), text.length(), text.charFormat()});
        }
    }
    QTextCursor cursor(&document);
    for (const Span &span : spans | std::views::reverse) {
        cursor.setPosition(span.start);
        cursor.setPosition(span.start + span.length, QTextCursor::KeepAnchor);
        // A rater has to see where a link goes, since that may be what is graded.
        const QString target = span.format.anchorHref();
        if (span.format.isImageFormat())
            cursor.insertText(Tr::tr("[image: %1]").arg(span.format.toImageFormat().name().left(200)), {});
        else
            cursor.insertText(target.endsWith(cursor.selectedText()) ? cursor.selectedText()
                                                                     : cursor.selectedText() + " (" + target + u')',
                              {});
    }
}

void polish(QTextDocument &document)
{
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(theme().edge);
            format.setCellPadding(5);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setNonBreakableLines(false);
        if (block.textList()) {
            format.setTopMargin(2);
            format.setBottomMargin(2);
        }
        QTextCursor(block).setBlockFormat(format);
    }
}

} // namespace

QTextDocumentFragment safeMarkdown(const QString &markdown)
{
    SealedDocument document;
    document.setDefaultFont(scaledFont(1));
    document.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                       QTextDocument::MarkdownNoHTML);
    disarm(document);
    polish(document);
    return QTextDocumentFragment(&document);
}

} // namespace rubricator
