set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
set(CMAKE_AUTOMOC ON)
add_compile_options(${lightly_optimised}) # compiles faster, and the heavy work is in the layers
add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(test_support STATIC support/Files.cpp support/StandInEngine.cpp)
target_link_libraries(test_support PUBLIC stripes table_files Qt6::Test)

# One program for each folder, and one ctest entry for each class in it.
function(add_test_folder folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    add_executable(test_${folder} support/TestMain.cpp ${sources})
    target_link_libraries(test_${folder} PRIVATE test_support ${ARGN})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${folder}.${name} COMMAND test_${folder} ${name})
    endforeach()
endfunction()

add_test_folder(core)
add_test_folder(learning checks live)
add_test_folder(analysis analysis)
add_test_folder(exact exact data)
add_test_folder(data data)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/tables)
    add_test_folder(tables data)
endif()
add_test_folder(runs storage)
add_test_folder(live live)
add_test_folder(widgets widgets)
add_test_folder(ui ui table_views)
add_test_folder(app storage data)
add_test_folder(desktop storage Qt6::Network)
# The longest start first, so that no core idles at the end.
set_tests_properties(ui.LessonsTest learning.LearningTest learning.EngineTest app.CommandTest desktop.DesktopTest
                     PROPERTIES COST 100)

file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(benchmarks EXCLUDE_FROM_ALL support/TestMain.cpp ${benchmark_sources})
target_link_libraries(benchmarks PRIVATE test_support ui table_views)
target_compile_definitions(benchmarks PRIVATE ON_A_DISPLAY)
foreach(target test_ui benchmarks)
    target_compile_definitions(${target} PRIVATE WITH_WINDOW)
endforeach()

add_executable(record_judge EXCLUDE_FROM_ALL tools/RecordJudge.cpp)
target_link_libraries(record_judge PRIVATE learning data ${TORCH_LIBRARIES})
target_compile_definitions(record_judge PRIVATE QT_NO_KEYWORDS) # LibTorch has a function named slots

add_executable(readers_fuzzer EXCLUDE_FROM_ALL fuzz/ReadersFuzzer.cpp) # needs the fuzz preset
target_link_libraries(readers_fuzzer PRIVATE test_support data -fsanitize=fuzzer)

add_library(widget_reporter MODULE desktop/WidgetReporter.cpp)
target_link_libraries(widget_reporter PRIVATE Qt6::Widgets Qt6::Network)
set_target_properties(widget_reporter PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/plugins/generic)
target_compile_definitions(test_desktop PRIVATE PLUGIN_FOLDER="${PROJECT_BINARY_DIR}/plugins")
add_dependencies(test_desktop widget_reporter)

foreach(target test_app test_desktop)
    target_compile_definitions(${target} PRIVATE PROGRAM="$<TARGET_FILE:disenib>")
    add_dependencies(${target} disenib)
endforeach()
