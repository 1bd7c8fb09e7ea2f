<!--
  Assembles an Elasticsearch node for tests from Elastic's own, unchanged artifacts: the minimal distribution, with the
  ES|QL jars added as one module. The node has no ingest processors, Painless, data stream management API or
  `wildcard` field type. A bulk request still creates a data stream from its template.
-->
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>hookrules</groupId>
  <artifactId>test-node</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <properties>
    <!-- The oldest line that we support. -->
    <elasticsearch.version>8.19.21</elasticsearch.version>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- The caller sets `staging`, an empty folder. -->
    <node>${staging}/node</node>
    <esql>${node}/modules/x-pack-esql</esql>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.elasticsearch.plugin</groupId>
      <artifactId>x-pack-esql</artifactId>
      <version>${elasticsearch.version}</version>
      <exclusions>
        <!-- Geographic grids, which we do not use and which not every mirror carries. -->
        <exclusion>
          <groupId>org.elasticsearch</groupId>
          <artifactId>elasticsearch-h3</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.elasticsearch.plugin</groupId>
      <artifactId>x-pack-esql-core</artifactId>
      <version>${elasticsearch.version}</version>
    </dependency>
  </dependencies>

  <build>
    <directory>${staging}</directory>
    <defaultGoal>dependency:unpack dependency:copy-dependencies resources:copy-resources</defaultGoal>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <artifactItems>
            <artifactItem>
              <groupId>org.elasticsearch.distribution.integ-test-zip</groupId>
              <artifactId>elasticsearch</artifactId>
              <version>${elasticsearch.version}</version>
              <type>zip</type>
              <outputDirectory>${node}</outputDirectory>
              <fileMappers>
                <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper">
                  <pattern>^elasticsearch-[^/]+/</pattern>
                  <replacement>./</replacement>
                </fileMapper>
              </fileMappers>
            </artifactItem>
          </artifactItems>
          <outputDirectory>${esql}</outputDirectory>
          <!-- The distribution has these already, and the node refuses to start with two copies of a class. -->
          <excludeArtifactIds>
            commons-codec,elasticsearch-grok,hppc,jcodings,joni,lucene-core,slf4j-api,slf4j-nop
          </excludeArtifactIds>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
        <configuration>
          <outputDirectory>${esql}</outputDirectory>
          <resources>
            <resource>
              <directory>.</directory>
              <includes>
                <include>plugin-descriptor.properties</include>
              </includes>
              <filtering>true</filtering>
            </resource>
          </resources>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
