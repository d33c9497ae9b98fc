// Sheets, the table's header, and advice on a table, in the window.
#include "app/controls/import_dialog.h"
#include "tests/app/driver.h"

namespace sx {
namespace {

class Columns : public Driver {
 protected:
  void from_header(int column, const QString& text) {
    QHeaderView* header = find<TableGrid>()->horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                      {header->sectionViewportPosition(column) + 20, 10});
    auto* menu = find<QMenu>({}, find<TableGrid>());
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    ASSERT_NE(found, actions.end());
    (*found)->trigger();
    menu->close();
    settle();
  }
};

TEST_F(Columns, TheHeaderSortsAndChangesKindsAndRoles) {
  launch({write("t.csv",
                "a,b,kind\n1.5,5,tall\n2.5,6,tall\n1.25,7,tall\n5.5,1,wide\n6.5,2,wide\n7.5,1,wide\n")});
  click("Table");
  settle();
  from_header(0, "Sort, highest first");
  wait_until([&] { return find<TableGrid>()->model()->index(0, 0).data() == "7.5"; });
  from_header(1, "Categories");
  EXPECT_EQ(dataset().table->columns[1].kind, Kind::Category);
  from_header(1, "Ignore it");
  EXPECT_EQ(dataset().feature_columns(), QStringList{"a"});
}

TEST_F(Columns, ASheetIsChosenInThePanelOrOnImport) {
  launch({SOURCE_DIR "/tests/fuzz/seeds/xlsx/shops.xlsx"});
  EXPECT_EQ(find<QComboBox>({}, find<Control>("sheet"))->currentText(), "Données");
  EXPECT_LT(find<Control>("target")->mapTo(window.get(), QPoint()).y(),
            find<QWidget>("features")->mapTo(window.get(), QPoint()).y());
  trigger("import");
  auto* dialog = find<ImportDialog>();
  wait_until([&] { return find<TableGrid>({}, dialog)->model()->rowCount() > 0; });
  QCoreApplication::processEvents();
  EXPECT_EQ(find<QComboBox>({}, find<Control>("sheet", dialog))->count(), 3);
  dialog->reject();
}

TEST_F(Columns, AGiveawayIsLeftOutWithOneClick) {
  QByteArray text = "age,refund,churn\n";
  for (int i = 0; i < 200; ++i)
    text += QByteArray::number(20 + i * 37 % 50) + (i % 3 == 0 ? ",paid,yes\n" : ",none,no\n");
  launch({write("t.csv", text), "--target", "churn"});
  Banner* advice = window->dashboard().advice;
  ASSERT_THAT(advice->text(), Says("refund"));
  find<QPushButton>({}, advice)->click();
  settle();
  EXPECT_EQ(dataset().feature_columns(), QStringList{"age"});
}

}  // namespace
}  // namespace sx
