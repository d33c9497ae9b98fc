#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

#include <random>

#include "tests/core/seeded.h"
#include "tests/core/table/packing.h"
#include "tests/core/table/reading.h"

namespace sx {
namespace {

// The cells of one column, beside another.
Table column_of(const QStringList& cells, const ReadOptions& options = {}, const QString& name = "c") {
  QString text = name + ";y\n";
  for (const QString& cell : cells) text += cell + ";1.5\n";
  return read_text(text.toStdString(), options);
}

QString labels_in(const Table& table) {
  QStringList labels;
  for (const double value : table.columns[0].values) labels << table.columns[0].label(value);
  return kind_names()[static_cast<int>(table.columns[0].kind)] + ' ' + labels.join('|');
}

QString read_as(const QStringList& cells, const ReadOptions& options = {}, const QString& name = "c") {
  return labels_in(column_of(cells, options, name));
}

// Random dates, codes, truth values and numbers, spelled by Qt as each kind of file has them.
struct RandomDated {
  explicit RandomDated(unsigned seed) {
    std::mt19937 random(seed);
    const QStringList patterns{"yyyy-MM-dd HH:mm:ss",   "yyyy/M/d H:mm:ss",        "dd/MM/yyyy HH:mm:ss",
                               "M/d/yyyy h:mm:ss AP",   "dd.MM.yyyy HH:mm:ss",     "d-MMM-yyyy HH:mm:ss",
                               "MMMM d, yyyy HH:mm:ss", "ddd MMM d HH:mm:ss yyyy", "yyyyMMddTHHmmss",
                               "yyyy年M月d日 HH:mm:ss"};
    const QString pattern = patterns[random() % patterns.size()];
    add({"when", "code", "done", "amount"});
    for (int row = 0; row < 12; ++row) {
      const QDate day = row == 11 ? QDate(2001, 5, 23) : QDate(1950, 1, 1).addDays(random() % 36'000);
      const QDateTime time(day,
                           QTime::fromMSecsSinceStartOfDay(1000 * static_cast<int>(1 + random() % 86'399)),
                           QTimeZone::utc());
      const QString code = QStringList{"00417", "417", "9100000000000000001", "9100000000000000002"}[row % 4];
      const bool done = random() % 2 == 0;
      const QString amount = QString::number(static_cast<double>(random() % 80'000) / 8, 'g', 12);
      const QString serial = QString::number(
          static_cast<double>(QDate(1899, 12, 30).daysTo(day)) + time.time().msecsSinceStartOfDay() / 864e5,
          'g', 17);
      const QString truth = done ? "TRUE" : "FALSE";
      expected += '|' + QStringList{time.toString("yyyy-MM-dd HH:mm:ss"), code, truth, amount}.join(',');
      csv +=
          QStringList{'"' + QLocale::c().toString(time, pattern) + '"', code, truth, amount}.join(',') + '\n';
      xlsx += QString(R"(<row><c s="1"><v>%1</v></c>%2<c t="b"><v>%3</v></c><c><v>%4</v></c></row>)")
                  .arg(serial, in_xlsx(code), done ? "1" : "0", amount);
      ods +=
          QString(
              R"(<table-row><table-cell value-type="date" date-value="%1"/>%2<table-cell value-type="boolean" boolean-value="%3"/>)"
              R"(<table-cell value-type="float" value="%4"/></table-row>)")
              .arg(time.toString("yyyy-MM-ddTHH:mm:ss"), in_ods(code), truth.toLower(), amount);
    }
  }

  static QString in_xlsx(const QString& text) {
    return R"(<c t="inlineStr"><is><t>)" + text + "</t></is></c>";
  }
  static QString in_ods(const QString& text) { return "<table-cell><p>" + text + "</p></table-cell>"; }
  void add(const QStringList& names) {
    expected = names.join(',');
    csv = expected + '\n';
    for (const QString& name : names) {
      xlsx += in_xlsx(name);
      ods += in_ods(name);
    }
    xlsx = "<row>" + xlsx + "</row>";
    ods = "<table-row>" + ods + "</table-row>";
  }

  QString expected, csv, xlsx, ods;
};

}  // namespace

TEST(Kinds, RandomDatesAndCodesReadBackFromTextAndWorkbooks) {
  expect_for_all_seeds(100, [](unsigned seed) {
    const RandomDated file(seed);
    RC_LOG() << file.csv.toStdString();
    const std::string csv = file.csv.toStdString();
    for (const std::string& bytes :
         {csv, packed({{"t.csv", csv}}), xlsx_of(file.xlsx.toStdString()), ods_of(file.ods.toStdString())})
      RC_ASSERT(spelled(read_text(bytes)) == file.expected.toStdString());
  });
}

TEST(Dates, CountInDaysFrom1970) {
  EXPECT_THAT(column_of({"1970-01-02", "2000-03-01 06:00"}).columns[0].values,
              testing::ElementsAre(1, 11'017.25));
}

TEST(Dates, TheUsualSpellingsAreRead) {
  EXPECT_EQ(read_as({"2024-03", "Apr 2024", "05/2024", "2024-Q3", "2024M08", "1st Sept 2024", "NA"}),
            "date 2024-03-01|2024-04-01|2024-05-01|2024-07-01|2024-08-01|2024-09-01|");
  EXPECT_EQ(read_as({"2024-03-01T12:00:00+02:00", "2024-03-01T12:00:00.25Z"}),
            "date 2024-03-01 12:00:00|2024-03-01 14:00:00.250");
  EXPECT_EQ(read_as({"2024-03-01 08:00+01:00", "2024-06-01 08:00+02:00"}),
            "date 2024-03-01 08:00:00|2024-06-01 08:00:00");
  EXPECT_EQ(read_as({"Dec-99", "Jan-00", "Feb-13"}), "date 1999-12-01|2000-01-01|2013-02-01");
  EXPECT_EQ(read_as({"18.00.00", "12:05 am", "1:05 PM"}), "date 18:00:00|00:05:00|13:05:00");
  EXPECT_EQ(read_as({"20240229", "20240301"}, {}, "order_date"), "date 2024-02-29|2024-03-01");
}

TEST(Dates, WhatOnlyLooksLikeOneIsNot) {
  for (const QStringList& cells : {QStringList{"1.2.10", "1.3.11"},
                                   {"10-14", "15-19"},
                                   {"2010-11", "2012-13"},
                                   {"May", "June"},
                                   {"25:30", "12:10"},
                                   {"2023-02-30", "2023-02-31"},
                                   {"20240229", "20240301"}})
    EXPECT_NE(column_of(cells).columns[0].kind, Kind::Date) << cells[0].toStdString();
}

TEST(Dates, TheWholeColumnSettlesDayAgainstMonth) {
  QStringList cells(400, "01/02/2024");
  EXPECT_THAT(read_as(cells + QStringList{"13/02/2024"}).toStdString(),
              testing::StartsWith("date 2024-02-01|"));
  EXPECT_THAT(read_as(cells + QStringList{"02/13/2024"}).toStdString(),
              testing::StartsWith("date 2024-01-02|"));
  EXPECT_EQ(read_as({"01.02.24", "03.02.24"}), "date 2024-02-01|2024-02-03");
  EXPECT_EQ(read_as({"24-01-05", "24-01-27", "24-02-03"}), "date 2024-01-05|2024-01-27|2024-02-03");
  EXPECT_EQ(read_as({"15/11/21", "15/12/21", "15/01/22", "15/02/25"}),
            "date 2021-11-15|2021-12-15|2022-01-15|2025-02-15");
  EXPECT_TRUE(note_in(column_of({"31/12/10", "31/12/11", "31/12/12"}), say::kAmbiguousDate));
  const Note doubt(say::kAmbiguousDate, "c", "01/02/2024", 2, "2024-02-01", "2024-01-02");
  EXPECT_EQ(note_in(column_of(cells), say::kAmbiguousDate), doubt);
  EXPECT_EQ(note_in(column_of(cells + QStringList{"13/02/2024", "02/13/2024"}), say::kAmbiguousDate), doubt);
  EXPECT_EQ(read_as({"01/02/2024"}, {.dates = DateOrder::MonthFirst}), "date 2024-01-02");
}

TEST(Dates, AFewStrayWordsAreGapsWithANote) {
  const Table table = column_of(QStringList(40, "2024-01-02") << "soon");
  EXPECT_EQ(table.columns[0].missing(), 1);
  EXPECT_EQ(note_in(table, say::kStrayDate), Note(say::kStrayDate, "c", 1, "soon", 42));
}

TEST(Totals, ALastRowOfBareSumsIsNoData) {
  EXPECT_EQ(spelled(read_text("k,a,b\nu,1,2\nv,2,4\nu,3,1\nv,4,1\nu,5,1\n,15,9\n")),
            "k,a,b|u,1,2|v,2,4|u,3,1|v,4,1|u,5,1|,,");
}

TEST(Codes, KeepTheirText) {
  EXPECT_EQ(read_as({"01", "001", "1", "01", "001", "1"}), "category 01|001|1|01|001|1");
  EXPECT_EQ(read_as({"3.1", "3.10", "3.9", "3.1", "3.10", "3.1", "3.10"}),
            "category 3.1|3.10|3.9|3.1|3.10|3.1|3.10");
  EXPECT_EQ(read_as({"1E1", "2E1", "1E1", "2E1"}), "number 1E1|2E1|1E1|2E1");
  EXPECT_EQ(read_as({"3.1", "3.10", "beta", "alpha", "beta"}), "category 3.1|3.10|beta|alpha|beta");
  EXPECT_EQ(read_as({"98178", "98125", "98178"}, {}, "zipcode"), "category 98178|98125|98178");
  EXPECT_EQ(read_as({"TRUE", "false", "True", "False"}), "category TRUE|false|TRUE|false");
}

TEST(Codes, MeasurementsInAFixedWidthStayNumbers) {
  EXPECT_EQ(read_as({"007", "045", "123", "250"}), "number 7|45|123|250");
  EXPECT_EQ(column_of({"2.5", "2.50", "3", "2.5"}).columns[0].kind, Kind::Number);
}

TEST(Kinds, CanBeOverruledInAFileAndInAStoredTable) {
  const auto both_ways = [](const QStringList& cells, const QString& kind) {
    Table stored = column_of(cells);
    apply_options(stored, {.kinds = {"c=" + kind}});
    EXPECT_EQ(labels_in(stored), read_as(cells, {.kinds = {"c=text", "1=" + kind}}));
    return labels_in(stored);
  };
  EXPECT_EQ(both_ways({"10", "9", "10"}, "category"), "category 10|9|10");
  EXPECT_EQ(both_ways({"01", "02", "01", "02"}, "number"), "number 1|2|1|2");
  EXPECT_EQ(both_ways({"1999", "1700000000"}, "date"), "date 1999-01-01|2023-11-14 22:13:20");
  EXPECT_EQ(both_ways({"2024-01-02", "2024-01-02"}, "category"), "category 2024-01-02|2024-01-02");
  EXPECT_EQ(column_of({"10", "9"}, {.kinds = {"c=category"}}).columns[0].levels, (QStringList{"9", "10"}));
  EXPECT_EQ(refusal_of("c,y\nu,1\nv,2\n", {.kinds = {"c=date"}}), Note(say::kNotDates, "c", "u"));
  EXPECT_EQ(refusal_of("c,y\nu,1\nv,2\n", {.kinds = {"c=number"}}), Note(say::kNotNumbers, "c", "u"));
  EXPECT_THROW(column_of({"1"}, {.kinds = {"c=float"}}), UsageError);
}

}  // namespace sx
