-- The schema stays as it is, but logs now hold changes that 0.1 cannot read. This step makes 0.1 refuse
-- the file, where it would otherwise take those tables for damaged ones.
SELECT 1;
