package org.apache.hadoop.mapred;

import java.io.IOException;
import java.util.List;
import shufflescope.hadoop.InputFiles;

public class InvalidInputException extends IOException {
    private final List<IOException> problems;

    public InvalidInputException(List<IOException> problems) {
        super(InputFiles.summaryOf(problems), problems.isEmpty() ? null : problems.get(0));
        this.problems = problems;
    }

    public List<IOException> getProblems() {
        return problems;
    }
}
