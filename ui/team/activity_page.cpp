#include "ui/team/activity_page.h"

#include "core/project/team/activity.h"
#include "core/project/team/team_report.h"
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
                        load(Loader::Now);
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
    connect(m_who, &QComboBox::currentIndexChanged, this, [this] { load(Loader::Now); });
}

void ActivityPage::refresh(const Changes &changes)
{
    if (changes.touches<Rater>())
        listPeople();
    load(Loader::Soon);
}

void ActivityPage::listPeople()
{
    const QSignalBlocker quiet(m_who);
    const QVariant chosen = m_who->currentData();
    m_who->clear();
    m_who->addItem(Tr::tr("Everyone"));
    for (const Rater &person : session().read(ListPeople{}))
        m_who->addItem(person.name, person.id.value);
    m_who->setCurrentIndex(std::max(0, m_who->findData(chosen)));
}

void ActivityPage::load(Loader::When when)
{
    m_loader.load(when, LoadActivity{{m_who->currentData().toLongLong()}, m_limit}, [this](const ActivityLog &log) {
        m_table->setRows(log.table());
        m_more->setVisible(std::ssize(log.edits) >= m_limit);
    });
}

} // namespace rubricator
