#include "core/table/number.h"

#include <cstdlib>
#include <random>

#include "tests/core/table/reading.h"

namespace sx {

TEST(Number, APaddedCellReadsAsAnyOtherWhateverFollowsIt) {
  std::mt19937 random(1);
  const std::string_view letters = "00112345678999...-,e/:\xC3\xFF";
  for (int trial = 0; trial < 200'000; ++trial) {
    std::string text(20, ' ');
    for (char& c : text) c = letters[random() % letters.size()];
    if (trial % 3 == 0) text[0] = '-';
    const std::string_view cell(text.data(), random() % 11);
    const Number found = parse_padded_number(cell);
    ASSERT_EQ(found.form, parse_short_number(cell).form) << cell;
    if (!found || cell.find(',') != std::string_view::npos) continue;
    ASSERT_EQ(found.value, std::strtod(std::string(cell).c_str(), nullptr)) << cell;
  }
}

TEST(Number, ReadsWhatPeopleWrite) {
  const std::vector<std::pair<const char*, double>> cases{{"12", 12},
                                                          {"-.28", -0.28},
                                                          {"3504.", 3504},
                                                          {"+1.5", 1.5},
                                                          {" 1.5 ", 1.5},
                                                          {"1,5", 1.5},
                                                          {"1E-3", 0.001},
                                                          {"1,5e+02", 150},
                                                          {"−2.5", -2.5},
                                                          {"1e−2", 0.01},
                                                          {"1,204,500", 1204500},
                                                          {"1.204.500", 1204500},
                                                          {"1,234.5", 1234.5},
                                                          {"1.234,5", 1234.5},
                                                          {"1 234,5", 1234.5},
                                                          {"1\u202F234", 1234},
                                                          {"1'234.5", 1234.5},
                                                          {"12,34,567", 1234567},
                                                          {"4%", 4},
                                                          {"4 %", 4},
                                                          {"$5", 5},
                                                          {"-$5.25", -5.25},
                                                          {"$-5", -5},
                                                          {"5,20 €", 5.2},
                                                          {"R$ 7", 7},
                                                          {"($5)", -5},
                                                          {"5-", -5},
                                                          {"１２．５", 12.5},
                                                          {"Inf", kInfinity},
                                                          {"-Infinity", -kInfinity},
                                                          {"1e999", kInfinity},
                                                          {"1e-999", 0},
                                                          {"0.1234567890123456789", 0.1234567890123456789}};
  for (const auto& [cell, value] : cases) {
    EXPECT_TRUE(parse_number(cell)) << cell;
    EXPECT_EQ(parse_number(cell).value, value) << cell;
  }
}

TEST(Number, RefusesWhatOnlyBeginsLikeOne) {
  for (const char* cell :
       {"-",          ".",      "1,",    "--1",   "+-1", "1e", "nan",  "0x10", "18.00.00", "10/03/2004",
        "2020-01-02", "1,23,4", "12 34", "1.2,3", "10²", "3+", "5 kg", "$",    "1st",      "1,234.567,890"})
    EXPECT_FALSE(parse_number(cell)) << cell;
}

TEST(Number, SaysWhatItShowsOfTheDecimalMark) {
  const std::vector<std::pair<const char*, NumberForm>> cases{
      {"", NumberForm::Empty},      {"12", NumberForm::Neutral},       {"1.25", NumberForm::Dot},
      {"0.125", NumberForm::Dot},   {"1234.567", NumberForm::Dot},     {"1,234,567", NumberForm::Dot},
      {"0,125", NumberForm::Comma}, {"1.250", NumberForm::DotOrGroup}, {"$1,250", NumberForm::CommaOrGroup}};
  for (const auto& [cell, form] : cases) EXPECT_EQ(parse_number(cell).form, form) << cell;
}

TEST(Number, RoundsAsTheCLibraryDoes) {
  std::mt19937_64 random(1);
  for (int i = 0; i < 20'000; ++i) {
    std::string cell = std::to_string(random() >> (random() % 60));
    const size_t places = random() % cell.size();
    const double expected = std::strtod((cell + "e-" + std::to_string(places)).c_str(), nullptr);
    cell.insert(cell.size() - places, ".");
    ASSERT_EQ(parse_number(cell).value, expected) << cell;
  }
}

}  // namespace sx
