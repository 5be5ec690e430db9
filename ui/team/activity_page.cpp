#include "ui/team/activity_page.h"

#include "core/project/team/log_text.h"
#include "core/store/raters.h"
#include "ui/widgets/controls.h"

namespace rubricator {

namespace {
constexpr int editsAPage = 300;
}

ActivityPage::ActivityPage(Session &session)
    : Workspace(session), m_who(comboBox(Tr::tr("Person"))), m_table(new TextTable(Tr::tr("Activity"))),
      m_more(button(Tr::tr("Show earlier edits"),
                    [this] {
                        m_limit += editsAPage;
                        m_loading.now();
                    })),
      m_limit(editsAPage)
{
    m_table->setWideColumn(4);
    m_who->setMinimumWidth(220);
    setLayout(column({card(row({{headingLabel(Tr::tr("The newest edits first"), 1.05), 1}, m_more, m_who}),
                           {mutedLabel(Tr::tr("Times are by the clock of the computer on which each edit was made.")),
                            {m_table, 1}})},
                     0, {18, 12, 18, 14}));
    setFocusProxy(m_table);
    connect(m_who, &QComboBox::currentIndexChanged, this, [this] { m_loading.now(); });
}

void ActivityPage::refresh(const Changes &changes)
{
    if (changes.touches<Rater>())
        setChoices(m_who, Tr::tr("Everyone"), session().read(peopleNames));
    m_loading.soon();
}

BackgroundWork ActivityPage::load()
{
    return session().load(
        [name = m_who->currentData().toString(), limit = m_limit](Store &store, Progress &) {
            return activityTable(store, findRater(store, name, RaterKind::Person).value_or(Rater()).id, limit);
        },
        [this](const std::vector<QStringList> &rows) {
            m_table->setRows(rows);
            m_more->setVisible(std::ssize(rows) > m_limit);
            m_loading.finished();
        });
}

} // namespace rubricator
