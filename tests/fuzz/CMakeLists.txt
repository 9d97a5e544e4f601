# Without RIDGEPOINT_FUZZ the targets are only compiled, so that they cannot fall behind the code.
if(RIDGEPOINT_FUZZ)
  add_executable(fuzz fuzz.cpp ../support/sheets.cpp)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzz OBJECT fuzz.cpp)
endif()
target_link_libraries(fuzz PRIVATE ridgepoint_core)
