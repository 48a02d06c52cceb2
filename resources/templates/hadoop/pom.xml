<?xml version="1.0" encoding="UTF-8"?>
<!-- Exported from ShuffleScope. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>{{package}}</groupId>
  <artifactId>{{artifact}}</artifactId>
  <version>1.0</version>

  <properties>
    <!-- Set these to the versions that your cluster runs. -->
    <hadoop.version>3.4.2</hadoop.version>
    <maven.compiler.source>{{release}}</maven.compiler.source>
    <maven.compiler.target>{{release}}</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    {{lombok}}
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.3.0</version>
        <configuration>
          <archive>
            <manifest>
              <mainClass>{{package}}.{{JobDriver}}</mainClass>
            </manifest>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
